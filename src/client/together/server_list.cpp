#include "client/together/server_list.h"

#include <algorithm>

#include "base/text_lines.h"
#include "os/file.h"

namespace softvox::client {
namespace {

constexpr std::size_t kMaxServerListBytes = kMebibyte;

bool is_same_account(const net::ServerAddress& first, const net::ServerAddress& second) {
  return same_ignoring_case(first.host, second.host) && first.port == second.port && first.name == second.name;
}

/// Writes the list again with `first` at the top, and without the entry for the account of `dropped`.
void rewrite_servers(const std::filesystem::path& file, std::string first, const net::ServerAddress& dropped) {
  std::string text = std::move(first);
  for (const net::ServerAddress& server : saved_servers(file))
    if (!is_same_account(server, dropped)) text += server.reveal_link() + '\n';
  write_private_file(file, text);
}

}  // namespace

std::vector<net::ServerAddress> saved_servers(const std::filesystem::path& file) {
  std::error_code unreadable;
  if (!std::filesystem::exists(file, unreadable)) return {};
  const Buffer content = read_file(file, kMaxServerListBytes);
  std::vector<net::ServerAddress> servers;
  // for_each_text_line() would take a # in an mppass for the start of a comment.
  for (int number = 0; const std::string_view line : split_at(without_byte_order_mark(text_of(content)), "\n")) {
    ++number;
    if (line.empty() || line == "\r") continue;
    try {
      servers.push_back(net::parse_server_address(line));
    } catch (const Error& error) {
      throw Error("{}: line {}: {}", file.string(), number, error.what());
    }
  }
  return servers;
}

void save_server(const std::filesystem::path& file, const net::ServerAddress& address) {
  rewrite_servers(file, address.reveal_link() + '\n', address);
}

void forget_server(const std::filesystem::path& file, const net::ServerAddress& address) {
  rewrite_servers(file, "", address);
}

net::ServerAddress with_saved_mppass(net::ServerAddress address, const std::filesystem::path& file) {
  if (!address.mppass.empty()) return address;
  for (const net::ServerAddress& server : saved_servers(file))
    if (is_same_account(server, address)) return server;
  return address;
}

}  // namespace softvox::client
