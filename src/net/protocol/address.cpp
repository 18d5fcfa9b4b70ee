#include "net/protocol/address.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/error.h"
#include "base/text.h"
#include "net/protocol/shared_packets.h"

namespace softvox::net {
namespace {

constexpr std::string_view kScheme = "mc://";
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::size_t kMaxHostLength = 253;

Error bad_address(std::string_view cause) {
  return Error("the server's address {}; write it as mc://HOST[:PORT]/NAME[/MPPASS]", cause);
}

std::string_view without_spaces_around(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

/// Removes and returns all before the first `separator`, and removes that too.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

void parse_host_and_port(std::string_view text, ServerAddress& address) {
  const bool is_ipv6 = text.starts_with('[') && text.find(']') != std::string_view::npos;
  address.host = is_ipv6 ? take_until(text, ']').substr(1) : take_until(text, ':');
  if (is_ipv6 && !take_until(text, ':').empty()) throw bad_address("has no colon between its host and its port");
  const auto is_allowed = [is_ipv6](unsigned char letter) {
    return std::isalnum(letter) || letter == '.' || letter == '-' || letter == '_' ||
           (is_ipv6 && (letter == ':' || letter == '%'));
  };
  if (address.host.empty() || address.host.size() > kMaxHostLength || !std::ranges::all_of(address.host, is_allowed))
    throw bad_address("has no valid host (an IPv6 address goes in square brackets)");
  if (text.empty()) return;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), address.port);
  if (error != std::errc() || end != text.data() + text.size() || address.port == 0)
    throw bad_address("has a port that is not a number from 1 to 65535");
}

bool fits_in_login(std::string_view text) {
  return text.size() <= kTextLength &&
         std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

}  // namespace

std::string ServerAddress::host_and_port() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

std::string ServerAddress::public_link() const { return fmt::format("{}{}/{}", kScheme, host_and_port(), name); }

std::string ServerAddress::reveal_link() const { return public_link() + (mppass.empty() ? "" : "/") + mppass.reveal(); }

bool is_server_address(std::string_view text) {
  // One slash is enough, so that a mistyped link is not printed in an error about a missing file.
  const std::string start = in_lower_case(without_spaces_around(text).substr(0, 4));
  return start == "mc:/" || start == "mc:\\";
}

ServerAddress parse_server_address(std::string_view text) {
  text = without_spaces_around(text);
  if (!same_ignoring_case(text.substr(0, kScheme.size()), kScheme)) throw bad_address("does not start with mc://");
  text.remove_prefix(kScheme.size());
  ServerAddress address;
  parse_host_and_port(take_until(text, '/'), address);
  address.name = take_until(text, '/');
  const std::string_view mppass = take_until(text, '/');
  if (address.name.empty()) throw bad_address("has no player's name");
  if (!text.empty()) throw bad_address("has too many slashes");
  if (!fits_in_login(address.name) || !fits_in_login(mppass))
    throw bad_address("has a name or an mppass that is not up to 64 ASCII characters without spaces");
  address.mppass = Mppass(std::string(mppass));
  return address;
}

}  // namespace softvox::net
