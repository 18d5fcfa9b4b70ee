// The packets in which a server describes its world. shared_packets.h has the rules for all packets.
#pragma once

#include <vector>

#include "base/bytes.h"
#include "formats/block_definition.h"
#include "net/protocol/shared_packets.h"
#include "world/world.h"

namespace softvox::net {

/// A map is a MapStart, some MapData and a MapEnd. map_stream.h makes and reads them.
struct MapStart {
  static constexpr std::uint8_t kId = 0x02;
  std::uint32_t cells = 0;  ///< Sent only with FastMap.
};

struct MapData {
  static constexpr std::uint8_t kId = 0x03;
  static constexpr std::size_t kMaxBytes = 1024;
  Bytes bytes;
  /// The percentage sent so far. With ExtendedBlocks it is 0 for the ids' low bytes, and 1 for their high bytes.
  std::uint8_t tag = 0;
};

struct MapEnd {
  static constexpr std::uint8_t kId = 0x04;
  WorldSize size{0};
};

struct SetBlock {
  static constexpr std::uint8_t kId = 0x06;
  Cell cell{0};
  Block block = Block::air;
};

/// BulkBlockUpdate. It is always over 1280 bytes long, so SetBlock is shorter for up to about 150 changes.
struct SetBlocks {
  struct Change {
    std::uint32_t index = 0;  ///< (y * size.z + z) * size.x + x.
    Block block = Block::air;
  };

  static constexpr std::uint8_t kId = 0x26;
  static constexpr std::size_t kMaxChanges = 256;
  std::vector<Change> changes = std::vector<Change>(1);  ///< At least one.
};

/// BlockDefinitions. It can describe a sprite, or a box that is as wide as its cell and has one texture on all sides.
struct DefineBlock {
  static constexpr std::uint8_t kId = 0x23;
  Block block = Block::air;
  BlockDefinition definition{};
};

/// BlockDefinitionsExt. It can describe any box, but no sprite.
struct DefineBlockExt {
  static constexpr std::uint8_t kId = 0x25;
  Block block = Block::air;
  BlockDefinition definition{};
};

/// BlockDefinitions.
struct UndefineBlock {
  static constexpr std::uint8_t kId = 0x24;
  Block block = Block::air;
};

/// EnvColors.
struct SetEnvColour {
  enum class Part : std::uint8_t { sky, cloud, fog, shadow, sunlight };

  static constexpr std::uint8_t kId = 0x19;
  Part part = Part::sky;
  std::optional<Pixel> colour{};  ///< None is the client's own.
};

/// EnvMapAspect.
struct SetPackUrl {
  static constexpr std::uint8_t kId = 0x28;
  std::string url;  ///< Empty for the client's own pack. Version 2 holds twice kTextLength characters.
};

/// EnvMapAspect.
struct SetMapProperty {
  enum class Property : std::uint8_t {
    side_block = 0,
    edge_block = 1,
    sea_level = 2,
    view_distance = 4,  ///< The furthest that a player may see, in blocks. 0 is no limit.
    side_offset = 9,
  };

  static constexpr std::uint8_t kId = 0x29;
  Property property = Property::side_block;
  std::int32_t value = 0;
};

}  // namespace softvox::net
