// Worlds to and from flat arrays, as files and servers have them. A flat array has a byte for each cell: x fastest,
// then z, then y. Ids over 255 need a second array, for their high bytes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/world.h"

namespace softvox {

enum class IdByte : std::uint8_t { low, high };

/// Appends the chunks of some layers of a world, in parallel. The layers must start at a chunk's lowest, and end at a
/// chunk's highest or at the world's. `high` may be empty.
void append_chunks(std::vector<Chunk>& chunks, const WorldSize& size, std::span<const std::uint8_t> low,
                   std::span<const std::uint8_t> high = {});

/// Whether any cell has an id over 255.
bool has_wide_ids(const World& world);

/// Writes a part of a world's flat array, in parallel. The part starts at `offset`, and both that and its size must be
/// multiples of the world's width.
void read_flat_array(const World& world, IdByte byte, std::span<std::uint8_t> part, std::size_t offset = 0);

}  // namespace softvox
