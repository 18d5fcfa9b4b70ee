#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "world/plot.h"
#include "world/world.h"

namespace softvox {

/// From the bottom up: bedrock, stone, soil, the surface, and water as far as the sea's level.
struct Column {
  std::int16_t top = 0;   ///< The y of its surface.
  std::int16_t rock = 0;  ///< The y of its highest stone.
  Block surface = Block::grass;
  Block soil = Block::dirt;
  bool frozen = false;  ///< Snow lies on its land, or ice on its water.

  /// The lowest y that is air.
  int height(int sea_level) const { return std::max(top + (frozen ? 2 : 1), sea_level); }
  bool has_water_at(int y, int sea_level) const { return y > top && y < sea_level - (frozen ? 1 : 0); }
};

/// The cells of all the chunks above one another, while they are being generated. Its calls take the world's
/// coordinates.
class Stack {
 public:
  /// Fills the cells from the columns. `first` is the lowest corner of its lowest chunk.
  Stack(const WorldSize& size, int sea_level, const Cell& first, const Plot<Column>& columns);

  /// It is within the world, and ends where only air is left above.
  const CellBox& bounds() const { return bounds_; }

  /// The cell must be within bounds().
  Block& at(const Cell& cell) { return chunks_[cell.y >> kChunkShift][Chunk::index(cell)]; }

  /// The column may be one step outside bounds().
  const Column& column(int x, int z) const { return columns_[z - bounds_.first.z + 1][x - bounds_.first.x + 1]; }

  /// From the lowest up.
  const std::vector<Chunk::Cells>& chunks() const { return chunks_; }

 private:
  CellBox bounds_;
  Plot<Column> columns_;
  std::vector<Chunk::Cells> chunks_;
};

}  // namespace softvox
