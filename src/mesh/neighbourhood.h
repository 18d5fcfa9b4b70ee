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
  bool is_lit(const Cell& cell) const { return is_above(cell, &ColumnLight::blocker); }
  bool is_above_canopy(const Cell& cell) const { return is_above(cell, &ColumnLight::canopy); }

  /// A model is lit from all sides in the smooth look, so that it shows its own colours.
  bool is_model() const { return is_model_; }

 private:
  static constexpr int kSide = kChunkSide + 2;
  static int index(int y, int z) { return (y + 1) * kSide + z + 1; }

  bool is_above(const Cell& cell, std::int16_t ColumnLight::*height) const {
    return cell.y + first_y_ >= columns_[cell.z + 1][cell.x + 1].*height || cell.y + first_y_ < 0;
  }
  void copy_blocks(const World& world, const ChunkPlace& place);
  void classify_rows();

  const BlockForms& forms_;
  int first_y_;
  bool is_model_;
  std::array<std::array<Block, kSide>, kSide * kSide> blocks_;
  std::array<Row, kSide * kSide> rows_;
  std::array<std::array<ColumnLight, kSide>, kSide> columns_;
};

}  // namespace softvox
