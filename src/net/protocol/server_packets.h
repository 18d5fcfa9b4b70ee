// The packets that a server sends. shared_packets.h has the rules for all packets.
#pragma once

#include <variant>

#include "net/protocol/entity_packets.h"
#include "net/protocol/shared_packets.h"
#include "net/protocol/world_packets.h"

namespace softvox::net {

/// The answer to a login. It is sent again before each later map.
struct Welcome {
  static constexpr std::uint8_t kId = 0x00;
  std::uint8_t version = kProtocolVersion;
  std::string name;
  std::string motd;  ///< The message of the day. Words such as "-hax" and "+fly" in it limit how players move.
  bool is_operator = false;
};

struct Message {
  /// Where the text is shown. All but chat replace the last text in that place, and an empty text clears it.
  enum class Type : std::uint8_t {
    chat = 0,
    status_1 = 1,  ///< The three lines at the top right, from the top down.
    status_2 = 2,
    status_3 = 3,
    bottom_right_1 = 11,  ///< The three lines at the bottom right, from the bottom up.
    bottom_right_2 = 12,
    bottom_right_3 = 13,
    announcement = 100,
    big_announcement = 101,
    small_announcement = 102,
  };

  static constexpr std::uint8_t kId = 0x0D;
  Type type = Type::chat;  ///< Without MessageTypes this is the speaker's number, and kSelf is the server's own voice.
  std::string text;
};

struct Kick {
  static constexpr std::uint8_t kId = 0x0E;
  std::string reason;
};

/// Without BlockPermissions, only an operator may place or break bedrock, water and lava.
struct SetOperator {
  static constexpr std::uint8_t kId = 0x0F;
  bool is_operator = false;
};

/// ClickDistance.
struct SetReach {
  static constexpr std::uint8_t kId = 0x12;
  std::uint16_t units = 5 * kUnitsPerBlock;
};

/// HeldBlock.
struct HoldBlock {
  static constexpr std::uint8_t kId = 0x14;
  Block block = Block::air;
  bool locked = false;  ///< The player cannot choose another.
};

/// BlockPermissions.
struct BlockPermission {
  static constexpr std::uint8_t kId = 0x1C;
  Block block = Block::air;
  bool may_place = true;
  bool may_break = true;
};

/// HackControl.
struct HackControl {
  static constexpr std::uint8_t kId = 0x20;
  bool may_fly = true;
  bool may_pass_through_blocks = true;
  bool may_speed = true;
  bool may_respawn = true;
  bool may_use_third_person = true;
  std::int16_t jump_height = -1;  ///< In units. -1 is the client's own.
};

/// TextColors: gives a colour code a meaning, or takes it away if the alpha is 0.
struct SetTextColour {
  static constexpr std::uint8_t kId = 0x27;
  Pixel colour = 0;
  std::uint8_t code = 0;  ///< In code page 437.
};

/// InventoryOrder.
struct InventoryOrder {
  static constexpr std::uint8_t kId = 0x2C;
  Block block = Block::air;
  std::uint16_t place = 0;  ///< From 1. At 0 the block is hidden.
};

/// SetHotbar.
struct SetHotbar {
  static constexpr std::uint8_t kId = 0x2D;
  Block block = Block::air;
  std::uint8_t slot = 0;
};

/// SetSpawnpoint.
struct SetSpawn {
  static constexpr std::uint8_t kId = 0x2E;
  Location location{};
};

using ServerPacket =
    std::variant<Skipped, Welcome, Ping, Message, Kick, SetOperator, ExtInfo, ExtEntry, CustomBlockLevel, TwoWayPing,
                 SetReach, HoldBlock, BlockPermission, HackControl, SetTextColour, InventoryOrder, SetHotbar, SetSpawn,
                 MapStart, MapData, MapEnd, SetBlock, SetBlocks, DefineBlock, DefineBlockExt, UndefineBlock,
                 SetEnvColour, SetPackUrl, SetMapProperty, AddEntity, AddSkinnedEntity, AddUnplacedEntity, Teleport,
                 MoveAndTurn, Move, Turn, RemoveEntity, ChangeModel, AddListEntry, RemoveListEntry>;

}  // namespace softvox::net
