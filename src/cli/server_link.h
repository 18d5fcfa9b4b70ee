// A server's link on the command line, where it stands for the server's map.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/protocol/address.h"
#include "shot/stage.h"

namespace softvox {

/// Finds a link among a command and its arguments, and leaves it there without its mppass. This runs before anything
/// else reads them, so no message, report or file name can come to hold the secret. A link that has no mppass gets that
/// of the player's saved server. Throws an Error for a bad link, a second one, or a command that takes none.
std::optional<net::ServerAddress> take_server_link(std::vector<std::string>& arguments);

/// These two are open_chosen_file() and Stage::open() for a world that may be on `server`.
Level open_file_or_server(const WorldChoice& choice, const std::optional<net::ServerAddress>& server,
                          const TexturePack* pack = nullptr);
Stage open_stage(const Shot& shot, const std::optional<net::ServerAddress>& server);

/// Whether the link was given as the world. Throws an Error if it was given as anything else.
bool is_on_server(const WorldChoice& choice, const std::optional<net::ServerAddress>& server);

}  // namespace softvox
