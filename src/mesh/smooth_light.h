#pragma once

#include <array>
#include <cstdint>

#include "mesh/neighbourhood.h"
#include "softvox/raster/surface.h"

namespace softvox {

/// The light on a chunk's faces and crosses in the smooth look. Each corner of a face takes its light from the four
/// cells in front of it, and so agrees with the faces that share it.
class SmoothLight {
 public:
  /// A model gets sun from all sides, so that it shows its own colours.
  SmoothLight(const Neighbourhood& around, bool is_model);

  raster::Surface on_face(const BlockForm& form, const Cell& cell, Face face) const {
    constexpr int kSun = raster::Surface::kSunLevel;
    std::array levels{kSun, kSun, kSun, kSun};
    if (!form.bright) {
      constexpr std::array kSteps{1, kSide * kSide, kSide};
      const int u = kSteps[raster::u_axis(axis_of(face))];
      const int v = kSteps[raster::v_axis(axis_of(face))];
      const Share* front = &shares_[index(cell + normal_of(face))];
      const int counted = form.blend == raster::Blend::translucent ? ~(kOpen - 1) : ~0;
      const auto level = [&](int du, int dv) {
        const int sides = front[du] + front[dv];
        // Two walls that meet hide the cell behind their corner, so no light leaks through the joint.
        const int diagonal = sides < kOpen ? kShading : front[du + dv];
        return int{kLevels[index_of(face)][(*front + sides + diagonal) & counted]};
      };
      levels = {level(-u, -v), level(u, -v), level(-u, v), level(u, v)};
    }
    const raster::Surface surface = raster::Surface::smooth(form.tiles[index_of(face)], levels);
    return form.liquid == Liquid::water && form.blend == raster::Blend::translucent ? surface.as_water() : surface;
  }

  raster::Surface on_cross(const BlockForm& form, const Cell& cell) const;

 private:
  /// What one cell, or the sum of four, gives to a corner: how many cast shade, how many are open, and their sun.
  using Share = std::uint16_t;
  static constexpr int kShading = 1;
  static constexpr int kOpen = 8;
  static constexpr int kQuarterSun = 64;
  static constexpr int kFullSun = 4 * kQuarterSun;

  /// By face, and then by the sum of a corner's shares.
  using LevelTable = std::array<std::array<std::uint8_t, 4 * kFullSun + kQuarterSun>, 6>;
  static constexpr LevelTable make_levels();
  static const LevelTable kLevels;

  static constexpr int kSide = Neighbourhood::kSide;
  static int index(const Cell& cell) { return ((cell.y + 1) * kSide + cell.z + 1) * kSide + cell.x + 1; }

  std::array<Share, kSide * kSide * kSide> shares_;  ///< Only in layers with faces, and next to them.
};

}  // namespace softvox
