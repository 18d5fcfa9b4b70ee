// Worlds to and from flat arrays, as files and servers have them. A flat array has a byte for each cell: x fastest,
// then z, then y. Ids over 255 need a second array, for their high bytes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/world.h"

namespace softvox {

/// Returns the chunks of some layers of a world, in the order of World::chunk_index(). The layers must start at a
/// chunk's lowest, and end at a chunk's highest or at the world's. It works in parallel.
std::vector<Chunk> chunks_of_layers(const WorldSize& size, std::span<const std::uint8_t> layers);

/// Gives the ids in a world's chunks the high bytes that the chunks of a second array hold, if there are any.
void add_high_bytes(std::span<Chunk> chunks, std::span<const Chunk> high_chunks);

/// Whether any cell has an id over 255.
bool has_wide_ids(const World& world);

/// Writes a part of a world's flat array, in parallel. The part starts at `offset`, and both that and its size must be
/// multiples of the world's width.
void read_flat_array(const World& world, IdByte byte, std::span<std::uint8_t> part, std::size_t offset = 0);

}  // namespace softvox
