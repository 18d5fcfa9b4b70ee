// Links to servers: mc://HOST[:PORT]/NAME[/MPPASS].
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "net/protocol/mppass.h"

namespace softvox::net {

inline constexpr std::uint16_t kDefaultPort = 25565;

/// A server, and who to be there.
struct ServerAddress {
  std::string host;  ///< A name, or an IPv4 or IPv6 address without brackets.
  std::uint16_t port = kDefaultPort;
  std::string name;
  Mppass mppass{};

  /// Such as "example.org:25565" or "[::1]:25565".
  std::string host_and_port() const;

  /// The link without the mppass, which is safe to show.
  std::string public_link() const;

  /// The whole link. It is as secret as the mppass.
  std::string reveal_link() const;

  bool operator==(const ServerAddress&) const = default;
};

/// Whether the text is meant as a link and not as a file's name, even if it is not a valid one.
bool is_server_address(std::string_view text);

/// Spaces around the link and a slash at its end are ignored. Throws an Error that says what is wrong. The message
/// quotes no part of the text, since any part of a mistyped link may be the mppass.
ServerAddress parse_server_address(std::string_view text);

}  // namespace softvox::net
