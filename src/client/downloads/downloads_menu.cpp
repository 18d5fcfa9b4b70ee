#include "client/downloads/downloads_menu.h"

#include "client/menus/pages.h"

namespace softvox::client {
namespace {

/// So many letters fit on an item in the smallest window.
constexpr std::size_t kLettersPerItem = 36;
/// A click or a key that was meant for the game must not answer a question that has only just appeared.
constexpr double kMillisecondsToReadQuestion = 700;

/// `ready_at` is the time from which "Allow" works.
hud::MenuPage site_page(Context& context, const ServerArt::Site& site, double ready_at) {
  const auto answer = [&context, name = site.name, ready_at](bool is_allowed) {
    return [&context, name, ready_at, is_allowed] {
      if (context.front_end.now() < ready_at) return;
      context.screens.pop();
      if (ServerArt* art = context.downloads.art()) art->answer(name, is_allowed);
    };
  };
  const std::string help = "That site, and any that it redirects to, will see your IP address.";
  hud::MenuPage page{fmt::format("Download {} from", uses_of(site)), {}};
  // The name is never cut short, since its end says whose it is.
  for (std::size_t start = 0; start < site.name.size(); start += kLettersPerItem)
    page.items.push_back({.label = site.name.substr(start, kLettersPerItem), .help = help});
  page.items.push_back(button("Allow for this server", answer(true), help));
  page.items.push_back(button("Refuse for this server", answer(false), "Esc > Downloads lets you change your mind."));
  page.items.push_back(button(
      "Not now", [&context] { context.screens.pop(); }, "Nothing is downloaded, and nothing is remembered."));
  return page;
}

}  // namespace

hud::MenuPage downloads_page(Context& context) {
  hud::MenuPage page{"Downloads", {}};
  ServerArt* const art = context.downloads.art();
  if (art == nullptr || art->sites().empty()) {
    page.items = {{"The server names no textures or skins"}, back_button(context.screens)};
    return page;
  }
  for (const ServerArt::Site& site : art->sites()) {
    const std::optional<bool> answer = art->answer_for(site.name);
    hud::MenuItem& item = page.items.emplace_back(link(
        context, site.name, [site](Context& later) { return site_page(later, site, 0); },
        fmt::format("The server has {} at this site.", uses_of(site))));
    item.value = !answer ? "not decided" : *answer ? "allowed" : "refused";
  }
  const auto reload = [&context] {
    if (ServerArt* current = context.downloads.art()) current->reload();
    context.screens.pop_to_game();
  };
  page.items.push_back(button("Download again", reload, "Empties the cache, and fetches all that you have allowed."));
  page.items.push_back(back_button(context.screens));
  return page;
}

void ask_about_site(Context& context, const ServerArt::Site& site) {
  const double ready_at = context.front_end.now() + kMillisecondsToReadQuestion;
  open_page(context, [&context, site, ready_at] { return site_page(context, site, ready_at); });
}

std::string_view uses_of(const ServerArt::Site& site) {
  return !site.has_pack ? "skins" : site.has_skins ? "textures and skins" : "textures";
}

}  // namespace softvox::client
