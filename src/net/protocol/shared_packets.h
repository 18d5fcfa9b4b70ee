// The packets that both sides send. client_packets.h and server_packets.h have the rest.
//
// Every packet is a plain struct with its id, and layouts.h has its bytes. A comment names the extension that a packet
// needs, and the sender must check that. A packet that was read may hold any values that fit its bytes, also in an
// enumeration, so the receiver must check those.
//
// Strings are UTF-8, with their colour codes in them. A packet holds the first kTextLength characters of each, and
// loses spaces at its end.
#pragma once

#include <cstdint>
#include <string>

namespace softvox::net {

inline constexpr std::uint8_t kProtocolVersion = 7;
inline constexpr std::size_t kTextLength = 64;

/// A server numbers the entities for each client, from 0 to 254. Without extensions, only those to 127 are safe.
using EntityNumber = std::uint8_t;
inline constexpr EntityNumber kSelf = 255;

/// Shows that the connection is alive, and needs no answer.
struct Ping {
  static constexpr std::uint8_t kId = 0x01;
};

/// Starts a list of extensions. That many ExtEntry packets follow.
struct ExtInfo {
  static constexpr std::uint8_t kId = 0x10;
  std::string software;
  std::uint16_t count = 0;
};

struct ExtEntry {
  static constexpr std::uint8_t kId = 0x11;
  std::string name;
  std::int32_t version = 1;
};

/// CustomBlocks. The server sends it after the lists, and the client answers with the same.
struct CustomBlockLevel {
  static constexpr std::uint8_t kId = 0x13;
  std::uint8_t level = 1;
};

/// TwoWayPing. The side that did not start it sends it back unchanged.
struct TwoWayPing {
  static constexpr std::uint8_t kId = 0x2B;
  bool started_by_server = false;
  std::uint16_t number = 0;
};

/// A packet of an extension that softvox lacks. Some programs send these unasked, so the reader steps over those whose
/// size is fixed. It cannot be written.
struct Skipped {
  std::uint8_t id = 0;
};

}  // namespace softvox::net
