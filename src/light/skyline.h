#pragma once

#include <cstdint>
#include <vector>

#include "light/light_kinds.h"

namespace softvox {

/// A height for each column of a world's chunks, and for a margin of one column all round them. They start at 0.
class ColumnHeights {
 public:
  explicit ColumnHeights(const WorldSize& size)
      : stride_(with_margin(size.x)), heights_(stride_ * with_margin(size.z)) {}

  /// The columns of a line along x, indexed by x.
  const std::int16_t* line(int z) const { return &heights_[(z + 1) * stride_ + 1]; }
  std::int16_t* line(int z) { return &heights_[(z + 1) * stride_ + 1]; }

 private:
  static std::size_t with_margin(int side) { return (side + kChunkSide - 1) / kChunkSide * kChunkSide + 2; }

  std::size_t stride_;
  std::vector<std::int16_t> heights_;
};

/// How high a world's columns reach, from which both its light and its shadows are first worked out. Each height is
/// 1 + the y of the highest such block, or 0 if there is none.
struct Skyline {
  /// Works in parallel.
  Skyline(const World& world, const LightKinds& kinds);

  ColumnHeights sky_floors;  ///< Of the blocks that stop light.
  ColumnHeights shade_tops;  ///< Of those that cast any shade.
};

/// Finds the sky floor of one column.
int sky_floor_of(const World& world, const LightKinds& kinds, int x, int z);

}  // namespace softvox
