// Menu items that show a save by its thumbnail and its date.
#pragma once

#include <functional>

#include "hud/menu.h"
#include "saves/history.h"

namespace softvox::client {

hud::MenuItem world_item(const ListedFile& save, std::function<void()> action, std::string help);
hud::MenuItem earlier_save_item(const EarlierSave& state, std::function<void()> action, std::string help);

}  // namespace softvox::client
