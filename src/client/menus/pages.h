// The pages that the pause menu leads to.
#pragma once

#include "client/context.h"
#include "client/screens/menu_screen.h"

namespace softvox::client {

using Page = std::function<hud::MenuPage(Context&)>;

hud::MenuPage settings_page(Context& context);
hud::MenuPage worlds_page(Context& context);
hud::MenuPage servers_page(Context& context);
hud::MenuPage earlier_saves_page(Context& context, const std::filesystem::path& save);
/// Each page that this returns remembers what has been chosen on it.
Page new_world_page();
Page friends_page();

void show_controls_menu(Context& context);
/// Lets the player look for a world or a model, starting in `folder`.
void show_browse_menu(Context& context, const std::filesystem::path& folder);

/// The item that shows and changes a setting.
hud::MenuItem setting_item(Context& context, std::string_view name);

hud::MenuItem save_server_item(Context& context, const net::ServerAddress& server);

/// An item that opens another page.
inline hud::MenuItem link(Context& context, std::string label, const Page& page, std::string help) {
  const auto open = [&context, page] { open_page(context, [&context, page] { return page(context); }); };
  return button(std::move(label), open, std::move(help));
}

}  // namespace softvox::client
