// The pages on which a player allows or refuses downloads.
#pragma once

#include "client/context.h"
#include "hud/menu.h"

namespace softvox::client {

/// Lists the web sites that the server has named, with the player's answer for each.
hud::MenuPage downloads_page(Context& context);

/// Opens the question about one site over the game, without the player having asked for it.
void ask_about_site(Context& context, const ServerArt::Site& site);

/// Such as "textures and skins".
std::string_view uses_of(const ServerArt::Site& site);

}  // namespace softvox::client
