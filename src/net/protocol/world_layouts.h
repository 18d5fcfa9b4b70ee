// The bytes of the packets in world_packets.h. It is a part of layouts.h.
#pragma once

#include <cmath>

#include "net/protocol/wire.h"
#include "net/protocol/world_packets.h"

namespace softvox::net {

SOFTVOX_LAYOUT(MapStart) {
  if (wire.extensions.has(Extension::fast_map)) number<std::uint32_t>(wire, packet.cells);
}

SOFTVOX_LAYOUT(MapData) {
  coded<std::uint16_t>(
      wire, packet.bytes, [](const Bytes& bytes) { return bytes.size(); },
      [](std::uint16_t size, Bytes& bytes) {
        if (size > MapData::kMaxBytes)
          throw Error("a part of the map claims {} bytes, and can hold only {}", size, MapData::kMaxBytes);
        bytes.resize(size);
      });
  wire.padded(packet.bytes, MapData::kMaxBytes);
  byte(wire, packet.tag);
}

SOFTVOX_LAYOUT(MapEnd) { triple<std::uint16_t>(wire, packet.size); }

SOFTVOX_LAYOUT(SetBlock) {
  triple<std::uint16_t>(wire, packet.cell);
  block_id(wire, packet.block);
}

/// The form in which SetBlocks is stored: always room for the most changes, with each field in an array of its own.
struct StoredChanges {
  using Changes = std::vector<SetBlocks::Change>;

  std::uint8_t last = 0;
  std::array<std::uint32_t, SetBlocks::kMaxChanges> indices{};
  std::array<std::uint8_t, SetBlocks::kMaxChanges> low_bytes{};
  std::array<std::uint8_t, SetBlocks::kMaxChanges / 4> high_bits{};  ///< Two for each change, from the lowest up.

  static StoredChanges encode(const Changes& changes) {
    invariant(!changes.empty() && changes.size() <= SetBlocks::kMaxChanges, "the changes fit in one packet");
    StoredChanges stored{.last = static_cast<std::uint8_t>(changes.size() - 1)};
    for (std::size_t i = 0; i < changes.size(); ++i) {
      const int id = id_of(changes[i].block);
      stored.indices[i] = changes[i].index;
      stored.low_bytes[i] = static_cast<std::uint8_t>(id);
      stored.high_bits[i / 4] |= static_cast<std::uint8_t>((id >> 8 & 3) << (i % 4 * 2));
    }
    return stored;
  }

  static void decode(const StoredChanges& stored, Changes& changes) {
    changes.resize(stored.last + 1);
    for (std::size_t i = 0; i < changes.size(); ++i) {
      const int high = stored.high_bits[i / 4] >> (i % 4 * 2) & 3;
      changes[i] = {stored.indices[i], static_cast<Block>(high << 8 | stored.low_bytes[i])};
    }
  }
};

SOFTVOX_LAYOUT(SetBlocks) {
  const auto arrays = [&](auto& stored) {
    byte(wire, stored.last);
    for (auto& index : stored.indices) number<std::uint32_t>(wire, index);
    for (auto& low : stored.low_bytes) byte(wire, low);
    if (!wire.extensions.has(Extension::extended_blocks)) return;
    for (auto& high : stored.high_bits) byte(wire, high);
  };
  wire.converted(packet.changes, arrays, StoredChanges::encode, StoredChanges::decode);
}

/// The fields of a definition that come before its shape.
void definition_start(auto& wire, auto& definition, bool has_four_sides) {
  wire.text(definition.name);
  byte(wire, definition.collide);
  coded<std::uint8_t>(
      wire, definition.speed,
      [](float speed) { return std::clamp(std::lround(64 * std::log2(speed)) + 128, 0L, 255L); },
      [](std::uint8_t stored, float& speed) { speed = std::exp2(static_cast<float>(stored - 128) / 64); });

  constexpr std::array kSides{Face::minus_x, Face::plus_x, Face::minus_z, Face::plus_z};
  const auto slot = [&](auto& value) { widened_by(Extension::extended_textures, wire, value); };
  slot(definition.slots[index_of(Face::plus_y)]);
  if (has_four_sides) {
    for (const Face side : kSides) slot(definition.slots[index_of(side)]);
  } else {
    wire.converted(
        definition.slots, slot, [](const auto& slots) { return slots[index_of(Face::plus_x)]; },
        [&](Slot stored, auto& slots) {
          for (const Face side : kSides) slots[index_of(side)] = stored;
        });
  }
  slot(definition.slots[index_of(Face::minus_y)]);

  flag(wire, definition.blocks_light, 0, 1);
  byte(wire, definition.sound, definition.brightness);
}

/// The fields of a definition that come after its shape.
void definition_end(auto& wire, auto& definition) {
  byte(wire, definition.drawing, definition.fog_density);
  wire.converted(
      definition.fog_colour, [&](auto& rgb) { triple<std::uint8_t>(wire, rgb); },
      [](Pixel colour) { return glm::ivec3(red_of(colour), green_of(colour), blue_of(colour)); },
      [](const glm::ivec3& rgb, Pixel& colour) { colour = make_pixel(rgb.x, rgb.y, rgb.z); });
}

SOFTVOX_LAYOUT(DefineBlock) {
  block_id(wire, packet.block);
  definition_start(wire, packet.definition, false);
  // The shape is a height in sixteenths, or 0 for a sprite.
  coded<std::uint8_t>(
      wire, packet.definition,
      [](const BlockDefinition& definition) { return definition.is_sprite ? 0 : std::max(definition.high.y, 1); },
      [](std::uint8_t shape, BlockDefinition& definition) {
        definition.is_sprite = shape == 0;
        if (shape > 0) definition.high.y = std::min<int>(shape, definition.high.y);
      });
  definition_end(wire, packet.definition);
}

SOFTVOX_LAYOUT(DefineBlockExt) {
  block_id(wire, packet.block);
  definition_start(wire, packet.definition, wire.extensions.version(Extension::block_definitions_ext) >= 2);
  triple<std::int8_t>(wire, packet.definition.low);
  triple<std::int8_t>(wire, packet.definition.high);
  definition_end(wire, packet.definition);
}

SOFTVOX_LAYOUT(UndefineBlock) { block_id(wire, packet.block); }

SOFTVOX_LAYOUT(SetEnvColour) {
  byte(wire, packet.part);
  // A channel that does not fit in a byte means that there is no colour.
  wire.converted(
      packet.colour, [&](auto& rgb) { triple<std::int16_t>(wire, rgb); },
      [](std::optional<Pixel> colour) {
        return colour ? glm::ivec3(red_of(*colour), green_of(*colour), blue_of(*colour)) : glm::ivec3(-1);
      },
      [](const glm::ivec3& rgb, std::optional<Pixel>& colour) {
        if (rgb == glm::clamp(rgb, 0, 255)) colour = make_pixel(rgb.x, rgb.y, rgb.z);
      });
}

SOFTVOX_LAYOUT(SetPackUrl) {
  wire.text(packet.url, wire.extensions.version(Extension::env_map_aspect) >= 2 ? 2 * kTextLength : kTextLength);
}

SOFTVOX_LAYOUT(SetMapProperty) {
  byte(wire, packet.property);
  number<std::int32_t>(wire, packet.value);
}

}  // namespace softvox::net
