// Which save a server runs. A server is started again and again by one command, which must go on with the same world.
#pragma once

#include "saves/save_target.h"

namespace softvox {

/// Where a server keeps its keys and bans. The file follows its save through a rename, and is not part of a copy.
std::filesystem::path server_records_file(const std::filesystem::path& save);

/// Like open_game(), but it continues the save that an earlier server made from the same choice, unless the choice's
/// file has been written since. Throws an Error if another game has that save open.
GameToSave open_game_to_serve(const WorldChoice& choice, const std::filesystem::path& save_folder,
                              const Notify& notify);

}  // namespace softvox
