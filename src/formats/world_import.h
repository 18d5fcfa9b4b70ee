// What the readers of world files have in common.
#pragma once

#include <glm/ext/vector_int3_sized.hpp>
#include <optional>

#include "formats/level.h"

namespace softvox {

/// How to read one format, from bytes that are already inflated.
struct LevelReader {
  std::string_view name;
  /// The most bytes that the file's blocks can take, judging by its first bytes, or nothing if those do not say yet.
  /// This bounds inflation, so it throws for a size that is past the limits or that the file contradicts.
  std::optional<std::uint64_t> (*block_bytes)(ByteSpan head);
  Level (*decode)(ByteSpan content);
};

/// Throws an Error unless the size is within the limits.
WorldSize checked_world_size(std::int64_t x, std::int64_t y, std::int64_t z);

/// Throws an Error unless a block array of that many bytes fills a world of that size.
void check_block_count(const WorldSize& size, std::uint64_t bytes);

/// Where an NBT format keeps its size and blocks: all in one compound.
struct NbtLayout {
  std::array<std::string_view, 3> sides;  ///< Along x, y and z.
  std::string_view blocks;
  std::string_view second_array;  ///< Optional, and as large.

  WorldSize size_in(const nbt::Compound& map) const;
  ByteSpan blocks_in(const nbt::Compound& map) const;
  /// For LevelReader::block_bytes. `map` is within `head`.
  std::optional<std::uint64_t> block_bytes(const nbt::Head& head, const nbt::Compound& map) const;
};

/// A spawn as files give it: a cell, and degrees.
struct StoredSpawn {
  glm::i64vec3 cell{0};
  double yaw = 0;
  double pitch = 0;
};

/// From angles of 256 to a turn.
StoredSpawn stored_spawn(const glm::i64vec3& cell, std::int64_t yaw, std::int64_t pitch);

/// The stored spawn if the player can live there. If not: the same read in 32nds of a block, lifted out of blocks, or
/// failing those a new one.
Spawn repair_spawn(const World& world, const StoredSpawn& stored);

/// Gives the world `colours`, and a sea up to `sea_level` unless that would stand as a wall of water at its edge.
void set_surroundings(World& world, Environment colours, std::optional<std::int64_t> sea_level);

inline bool is_water_id(std::int64_t id) { return id == id_of(Block::water) || id == id_of(Block::still_water); }

inline Pixel opaque_colour(std::int64_t rgb) { return static_cast<Pixel>(rgb) | make_pixel(0, 0, 0); }

}  // namespace softvox
