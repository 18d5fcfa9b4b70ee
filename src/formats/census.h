// Counting the blocks of a world.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "world/world.h"

namespace softvox {

/// Figures by which to compare a world's blocks with what another program reads.
struct Census {
  std::int64_t non_air = 0;
  std::uint32_t low_bytes_crc32 = 0;  ///< Of the ids' low bytes: x fastest, then z, then y.
};

Census take_census(const World& world);

using ByteIds = std::bitset<256>;

/// Which ids from `lowest` to 255 occur in the chunks.
ByteIds ids_in(std::span<const Chunk> chunks, int lowest);

/// How many cells hold each id from `lowest` to `highest`, indexed by id. It ends after the last of them that occurs.
std::vector<std::int64_t> count_blocks(const World& world, int lowest, int highest = UINT16_MAX);

}  // namespace softvox
