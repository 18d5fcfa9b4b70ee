#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "light/light_levels.h"
#include "light/skyline.h"
#include "world/world.h"

namespace softvox {

/// The light in each cell of a world. Most cells are dark or lie under the open sky, and take no memory: only light
/// that has spread is stored, in small cubes of cells. Threads may change it at once if they keep to different chunks.
class LightField {
 public:
  static constexpr int kBrickShift = 3;
  static constexpr int kBrickSide = 1 << kBrickShift;

  /// LightLevels::packed() of each cell: x fastest, then z, then y.
  using Brick = std::array<std::uint16_t, kBrickSide * kBrickSide * kBrickSide>;

  /// No light has spread yet.
  LightField(const WorldSize& size, ColumnHeights sky_floors)
      : size_(size),
        brick_counts_(((size - 1) >> kBrickShift) + 1),
        bricks_(cell_count(brick_counts_)),
        sky_floors_(std::move(sky_floors)) {}

  bool contains(const Cell& cell) const { return glm::all(glm::lessThan(glm::uvec3(cell), glm::uvec3(size_))); }

  /// Outside the world is open sky.
  LightLevels at(const Cell& cell) const { return contains(cell) ? inside_at(cell) : kOpenSky; }

  /// The same for a cell of the world.
  LightLevels inside_at(const Cell& cell) const {
    const int sky = LightLevels::kFull * static_cast<int>(cell.y >= sky_floors(cell.z)[cell.x]);
    return stored(cell).brightest({sky, 0, 0, 0});
  }

  /// The lowest y of a column that has nothing above it to stop the sky's light. Outside the world it is 0.
  int sky_floor(int x, int z) const { return contains({x, 0, z}) ? sky_floors(z)[x] : 0; }

  /// The sky floors of a line of columns, by x. Those in the margin of ColumnHeights stay 0.
  const std::int16_t* sky_floors(int z) const { return sky_floors_.line(z); }
  std::int16_t* sky_floors(int z) { return sky_floors_.line(z); }

  /// What has spread to a cell of the world. Its sky level means nothing at or above the sky floor.
  LightLevels stored(const Cell& cell) const {
    static constexpr Brick kDark{};
    const Brick* cells = brick(cell);
    return LightLevels::unpacked((*(cells ? cells : &kDark))[index_in_brick(cell)]);
  }

  void store(const Cell& cell, LightLevels levels) {
    std::unique_ptr<Brick>& cells = bricks_[brick_index(cell)];
    if (!cells) cells = std::make_unique<Brick>();
    (*cells)[index_in_brick(cell)] = levels.packed();
  }

  /// The brick that holds a cell of the world, or null if nothing was stored in it.
  const Brick* brick(const Cell& cell) const { return bricks_[brick_index(cell)].get(); }

  static int index_in_brick(const Cell& cell) {
    constexpr int kLast = kBrickSide - 1;
    return ((cell.y & kLast) * kBrickSide + (cell.z & kLast)) * kBrickSide + (cell.x & kLast);
  }

 private:
  int brick_index(const Cell& cell) const {
    return ((cell.y >> kBrickShift) * brick_counts_.z + (cell.z >> kBrickShift)) * brick_counts_.x +
           (cell.x >> kBrickShift);
  }

  WorldSize size_;
  glm::ivec3 brick_counts_;
  std::vector<std::unique_ptr<Brick>> bricks_;
  ColumnHeights sky_floors_;
};

}  // namespace softvox
