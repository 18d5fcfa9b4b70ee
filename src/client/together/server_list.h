// The servers that a player has saved: a file with one link on each line, which only that user can read.
#pragma once

#include <filesystem>
#include <vector>

#include "net/protocol/address.h"

namespace softvox::client {

/// There are none if the file does not exist. An Error names the file and the line, and quotes nothing from it.
std::vector<net::ServerAddress> saved_servers(const std::filesystem::path& file);

/// Puts a server at the top of the list, in place of any entry with the same host, port and name.
void save_server(const std::filesystem::path& file, const net::ServerAddress& address);

void forget_server(const std::filesystem::path& file, const net::ServerAddress& address);

/// If `address` has no mppass, gives it that of the saved entry with the same host, port and name.
net::ServerAddress with_saved_mppass(net::ServerAddress address, const std::filesystem::path& file);

}  // namespace softvox::client
