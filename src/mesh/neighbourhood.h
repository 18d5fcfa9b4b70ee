#pragma once

#include <array>
#include <cstdint>

#include "mesh/block_forms.h"
#include "world/world.h"

namespace softvox {

/// A copy of a chunk and one cell all round it: all that its mesh depends on. Cells are given from the chunk's low
/// corner, and so run from -1 to 16.
class Neighbourhood {
 public:
  /// A bit for each cell of a row along x, with x = -1 as the lowest.
  struct Row {
    std::uint32_t filled;
    std::uint32_t opaque;
    std::uint32_t water;
    std::uint32_t lava;
  };

  Neighbourhood(const World& world, const BlockForms& forms, const ChunkPlace& place);

  Block block(const Cell& cell) const { return blocks_[index(cell.y, cell.z)][cell.x + 1]; }
  const BlockForm& form(const Cell& cell) const { return forms_[block(cell)]; }
  const Row& row(int y, int z) const { return rows_[index(y, z)]; }
  bool is_lit(const Cell& cell) const { return cell.y >= light_levels_[cell.z + 1][cell.x + 1] || cell.y < bottom_; }

 private:
  static constexpr int kSide = kChunkSide + 2;
  static int index(int y, int z) { return (y + 1) * kSide + z + 1; }

  void copy_blocks(const World& world, const ChunkPlace& place);
  void classify_rows();

  const BlockForms& forms_;
  int bottom_;  ///< Where the world's y = 0 is.
  std::array<std::array<Block, kSide>, kSide * kSide> blocks_;
  std::array<Row, kSide * kSide> rows_;
  std::array<std::array<int, kSide>, kSide> light_levels_;
};

}  // namespace softvox
