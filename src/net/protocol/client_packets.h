// The packets that a client sends. shared_packets.h has the rules for all packets.
#pragma once

#include <optional>
#include <variant>

#include "net/protocol/location.h"
#include "net/protocol/mppass.h"
#include "net/protocol/shared_packets.h"

namespace softvox::net {

struct Login {
  static constexpr std::uint8_t kId = 0x00;
  std::uint8_t version = kProtocolVersion;
  std::string name;
  Mppass mppass{};
  bool wants_extensions = false;
};

/// An edit that the client already shows. To refuse it, the server sends a SetBlock with what the cell really holds.
struct EditBlock {
  static constexpr std::uint8_t kId = 0x05;
  Cell cell{0};
  bool places = false;      ///< Otherwise it breaks.
  Block held = Block::air;  ///< What is placed. A client sends the block in its hand for a break too.
};

/// Sent each tick.
struct Movement {
  static constexpr std::uint8_t kId = 0x08;
  Block held{kSelf};  ///< It means something only with HeldBlock.
  Location location{};
};

/// A line of chat, or a command if it starts with a slash.
struct Say {
  static constexpr std::uint8_t kId = 0x0D;
  bool continues = false;  ///< LongerMessages: the next Say is part of the same line. See split_chat().
  std::string text;
};

/// PlayerClick.
struct Click {
  enum class Button : std::uint8_t { left, right, middle };

  static constexpr std::uint8_t kId = 0x22;
  Button button = Button::left;
  bool released = false;
  std::uint16_t yaw = 0;  ///< In 65536ths of a turn, as is the pitch.
  std::uint16_t pitch = 0;
  EntityNumber entity = kSelf;  ///< The entity that is aimed at, or kSelf for none.
  Cell cell{-1};                ///< The block that is aimed at, if there is a face.
  std::optional<Face> face{};
};

using ClientPacket = std::variant<Skipped, Login, Ping, EditBlock, Movement, Say, ExtInfo, ExtEntry, CustomBlockLevel,
                                  Click, TwoWayPing>;

}  // namespace softvox::net
