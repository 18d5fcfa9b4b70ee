// The menus that other parts of the client open.
#pragma once

#include <functional>
#include <vector>

#include "net/protocol/address.h"
#include "saves/save_folder.h"

namespace softvox::client {

struct Context;

/// Pauses the game, and shows the menu's first page in place of any other screen. With no game, it returns to the
/// lowest screen.
void show_pause_menu(Context& context);

/// Shows, in place of all screens, the menu of a player who has left a server and is in no world. `reason` says why the
/// stay ended, and is empty if the player ended it.
void show_no_world_menu(Context& context, const net::ServerAddress& server, const std::string& reason);

/// Pauses the game, and asks whether to try a failed save again or to go on without it.
void show_failed_save_menu(Context& context, const std::function<void()>& try_again,
                           const std::function<void()>& go_on);

/// Asks a player who has just got a new copy of a map whether to go on in one of these older copies instead.
void show_earlier_work_menu(Context& context, const std::vector<ListedFile>& saves);

}  // namespace softvox::client
