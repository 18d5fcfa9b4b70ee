// Opening the player's own game to friends.
#include "client/menus/pages.h"
#include "client/screens/prompt_screen.h"
#include "client/together/host.h"

namespace softvox::client {
namespace {

void ask_for_own_name(Context& context, const std::shared_ptr<std::string>& name) {
  const auto accept = [&context, name](const std::string& text) {
    if (!net::is_valid_name(text)) throw Error("A name is 1 to {} letters, digits and _ . -", net::kMaxNameLength);
    *name = text;
    context.screens.pop();
  };
  show_prompt(context, {"Your name", *name, "Your friends see it in chat, and over your head.", accept});
}

void open_to(Context& context, const std::string& address, const std::string& name) {
  if (context.live->target().is_recording()) throw Error("A replay cannot hold what friends do. Play without --record");
  const auto host = std::make_shared<Host>(context, address, name);
  context.company = host;
  context.messages.print_result("Friends join with " + host->link().reveal_link());
}

hud::MenuPage closed_page(Context& context, const std::shared_ptr<std::string>& name) {
  const auto open = [&context, name](const char* address) {
    return [&context, name, address] { open_to(context, address, *name); };
  };
  return {
      "Open to friends",
      {{"Your name", [&context, name](int) { ask_for_own_name(context, name); }, *name},
       button("Open to my network", open("0.0.0.0"), "Friends need the key that you give them. Nothing is encrypted."),
       button("Open to this machine only", open("127.0.0.1"), "For another window here, or a tunnel. It needs no key."),
       back_button(context.screens)}};
}

hud::MenuPage open_page_of(Context& context, const net::ServerAddress& link) {
  const std::string help = "They join with " + link.reveal_link();
  hud::MenuPage page{"Friends can join", {back_button(context.screens), {"Address", {}, link.host_and_port(), help}}};
  page.items.front().help = help;
  if (!link.mppass.empty()) page.items.push_back({"Key", {}, link.mppass.reveal(), help});
  page.items.push_back(button(
      "Close to friends", [&context] { context.company.reset(); }, "Whoever is here is disconnected."));
  return page;
}

}  // namespace

Page friends_page() {
  return [name = std::make_shared<std::string>("host")](Context& context) {
    const auto* const host = dynamic_cast<const Host*>(context.company.get());
    return host ? open_page_of(context, host->link()) : closed_page(context, name);
  };
}

}  // namespace softvox::client
