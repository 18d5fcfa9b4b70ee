// The list of saved servers, and the menu of a player who is on a server or has lost it.
#include "client/input/menu_keys.h"
#include "client/menus/pages.h"
#include "client/menus/pause_menu.h"
#include "client/screens/prompt_screen.h"
#include "client/together/server_list.h"

namespace softvox::client {
namespace {

/// Puts a star for each byte of a typed link that may be part of its mppass: all after the fourth slash.
std::string with_mppass_hidden(std::string link) {
  constexpr int kSlashesBeforeMppass = 4;
  for (int slashes = 0; char& letter : link) {
    if (slashes == kSlashesBeforeMppass) letter = '*';
    slashes += int{letter == '/'};
  }
  return link;
}

void ask_for_server(Context& context) {
  const auto add = [&context](const std::string& typed) {
    const std::filesystem::path& list = context.options.files.servers;
    save_server(list, with_saved_mppass(net::parse_server_address(typed), list));
  };
  show_prompt(context,
              {"Add a server", "", "Type or paste its link: mc://HOST:PORT/NAME/MPPASS.", add, with_mppass_hidden});
}

hud::MenuPage server_page(Context& context, const net::ServerAddress& server) {
  const auto join = [&context, server] { context.worlds.join(server); };
  const auto forget = [&context, server] {
    forget_server(context.options.files.servers, server);
    context.screens.pop();
  };
  return {server.host_and_port(),
          {button("Join", join, "As " + server.name + ". The connection is not encrypted."),
           button("Forget", forget, "Removes it from the list, with its mppass."), back_button(context.screens)}};
}

/// The lowest screen while the player is in no world, so Esc cannot close it.
class NoWorldScreen final : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  bool on_key(const KeyPress& press) override { return cancels(press.key) || MenuScreen::on_key(press); }
};

}  // namespace

hud::MenuPage servers_page(Context& context) {
  hud::MenuPage page{"Servers", {}};
  try {
    for (const net::ServerAddress& server : saved_servers(context.options.files.servers)) {
      page.items.push_back(link(
          context, server.host_and_port(), [server](Context& later) { return server_page(later, server); }, ""));
      page.items.back().value = server.name;
    }
  } catch (const Error& error) {
    page.items.push_back({"The list cannot be read", {}, "", error.what()});
  }
  page.items.push_back(button(
      "Add a server", [&context] { ask_for_server(context); }, "Its link is kept where only you can read it."));
  page.items.push_back(back_button(context.screens));
  return page;
}

hud::MenuItem save_server_item(Context& context, const net::ServerAddress& server) {
  const auto save = [&context, server] {
    save_server(context.options.files.servers, server);
    context.messages.on_screen.post(server.host_and_port() + " is in your list of servers");
  };
  return button("Save this server", save, "Its link is kept where only you can read it.");
}

void show_no_world_menu(Context& context, const net::ServerAddress& server, const std::string& reason) {
  const auto page = [&context, server, reason] {
    const auto rejoin = [&context, server] { context.worlds.join(server); };
    const auto play_alone = [&context] { context.worlds.open_last(); };
    const auto quit = [&context] { context.worlds.ask_to_quit(); };
    hud::MenuPage menu{
        reason.empty() ? "You have left " + server.host_and_port() : "Disconnected",
        {button("Rejoin", rejoin), link(context, "Servers", servers_page, ""), button("Play alone", play_alone),
         link(context, "Worlds", worlds_page, ""), button("Quit", quit)}};
    for (hud::MenuItem& item : menu.items) item.help = reason;
    return menu;
  };
  context.screens.reset(std::make_shared<NoWorldScreen>(context, page));
}

}  // namespace softvox::client
