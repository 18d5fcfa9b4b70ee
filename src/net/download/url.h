#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace softvox::net {

/// An HTTP or HTTPS address, in a form so plain that every library reads the same host from it as the player is shown.
struct Url {
  bool is_secure = false;
  std::string host;  ///< An ASCII name in lower case, an IPv4 address, or an IPv6 address in brackets.
  std::uint16_t port = 0;
  std::string target;  ///< The path and the query. It starts with a slash, and is printable ASCII with no spaces.

  /// The host, with the port unless that is the scheme's usual one.
  std::string site() const;
  std::string text() const;

  bool operator==(const Url&) const = default;
};

/// Reads an address as a server's operator may have typed it: spaces and letters beyond ASCII in the path are escaped,
/// and a fragment is dropped. Throws an Error for another scheme, a user name, or a host that is not plain.
Url parse_url(std::string_view text);

}  // namespace softvox::net
