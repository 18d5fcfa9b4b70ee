// The menus that other parts of the client open.
#pragma once

#include <functional>
#include <vector>

#include "saves/save_folder.h"

namespace softvox::client {

struct Context;

/// Pauses the game, and shows the menu's first page in place of any other screen.
void show_pause_menu(Context& context);

/// Pauses the game, and asks whether to try a failed save again or to go on without it.
void show_failed_save_menu(Context& context, const std::function<void()>& try_again,
                           const std::function<void()>& go_on);

/// Asks a player who has just got a new copy of a map whether to go on in one of these older copies instead.
void show_earlier_work_menu(Context& context, const std::vector<ListedFile>& saves);

}  // namespace softvox::client
