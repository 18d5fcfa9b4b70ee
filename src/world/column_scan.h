#pragma once

#include <algorithm>
#include <bit>

#include "world/row_bits.h"
#include "world/world.h"

namespace softvox {

/// Starts to fetch the chunks that a search down the columns at (x, z) and around is likely to read.
inline void prefetch_surface(const World& world, int x, int z) {
  int left = 2;
  for (ChunkPlace place = chunk_of({x, world.size().y - 1, z}); place.y >= 0 && left > 0; --place.y) {
    world.chunk(place).prefetch();
    left -= world.chunk(place).is_uniform() ? 0 : 1;
  }
}

/// Searches the 16 columns under a chunk's row from the top down, starting with the row whose first cell is `start`.
///
/// It calls `visit(x, y, block)`, with x from 0 to 15, until that returns true for the column. It skips each block that
/// equals the one above it, and takes all above `start` to be air.
template <class Visit>
void scan_columns_down(const World& world, const Cell& start, const Visit& visit) {
  BlockRow above{};
  unsigned unfinished = (1U << std::min(kChunkSide, world.size().x - start.x)) - 1;
  for (int y = start.y; y >= 0 && unfinished != 0;) {
    const Chunk& chunk = world.chunk(chunk_of({start.x, y, start.z}));
    const int bottom = y & -kChunkSide;
    for (const int last = chunk.is_uniform() ? y : bottom; y >= last && unfinished != 0; --y) {
      const BlockRow row = chunk.row(Chunk::index({0, y, start.z}));
      for (unsigned left = unfinished & cells_that_differ(row, above); left != 0; left &= left - 1) {
        const int x = std::countr_zero(left);
        unfinished ^= (visit(x, y, row[x]) ? 1U : 0U) << x;
      }
      above = row;
    }
    y = bottom - 1;
  }
}

}  // namespace softvox
