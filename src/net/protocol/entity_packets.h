// The packets in which a server describes its players. shared_packets.h has the rules for all packets.
#pragma once

#include "net/protocol/location.h"
#include "net/protocol/shared_packets.h"

namespace softvox::net {

/// For kSelf, this and AddSkinnedEntity move the player and set the spawn. Their location then has Anchor::self.
struct AddEntity {
  static constexpr std::uint8_t kId = 0x07;
  EntityNumber entity = 0;
  std::string name;
  Location location{};
};

/// ExtPlayerList 2.
struct AddSkinnedEntity {
  static constexpr std::uint8_t kId = 0x21;
  EntityNumber entity = 0;
  std::string name;
  std::string skin;  ///< A player's name, or a URL.
  Location location{};
};

/// ExtPlayerList 1. A Teleport follows.
struct AddUnplacedEntity {
  static constexpr std::uint8_t kId = 0x17;
  EntityNumber entity = 0;
  std::string name;
  std::string skin;
};

/// For kSelf, the location has Anchor::self.
struct Teleport {
  static constexpr std::uint8_t kId = 0x08;
  EntityNumber entity = 0;
  Location location{};
};

struct MoveAndTurn {
  static constexpr std::uint8_t kId = 0x09;
  EntityNumber entity = 0;
  glm::ivec3 step{0};  ///< In units, each from -128 to 127.
  Orientation orientation{};
};

struct Move {
  static constexpr std::uint8_t kId = 0x0A;
  EntityNumber entity = 0;
  glm::ivec3 step{0};  ///< As in MoveAndTurn.
};

struct Turn {
  static constexpr std::uint8_t kId = 0x0B;
  EntityNumber entity = 0;
  Orientation orientation{};
};

struct RemoveEntity {
  static constexpr std::uint8_t kId = 0x0C;
  EntityNumber entity = 0;
};

/// ChangeModel.
struct ChangeModel {
  static constexpr std::uint8_t kId = 0x1D;
  EntityNumber entity = 0;
  std::string model;  ///< Such as "humanoid", "zombie|2" for one of twice the size, or the id of a block.
};

/// ExtPlayerList: adds or replaces a line of the player list, which may name players on other maps too.
struct AddListEntry {
  static constexpr std::uint8_t kId = 0x16;
  std::uint8_t entry = 0;
  std::string name;        ///< As it is typed in a command.
  std::string shown_name;  ///< With its colours and titles.
  std::string group;
  std::uint8_t rank = 0;  ///< Within a group, the lowest comes first.
};

/// ExtPlayerList.
struct RemoveListEntry {
  static constexpr std::uint8_t kId = 0x18;
  std::uint8_t entry = 0;
};

}  // namespace softvox::net
