#pragma once

#include <array>
#include <cstdint>

#include "job.h"
#include "layer.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The working set of one tile. It fits the first-level cache.
struct Tile {
  Rays rays;
  Layer solid;
  Layer translucent;
  Plane<Words> colour;

  /// The ray through the middle of each cell, by axis.
  alignas(64) std::array<std::array<float, kCellCount>, 3> cell_rays;

  /// For each cell, a bit for each sample that a solid face has hit.
  alignas(64) std::array<std::uint32_t, kCellCount> covered;

  int first_x;  ///< In samples.
  int first_y;
  CellSet in_frame;
  CellSet open;  ///< Cells in which a chunk yet to come may still be seen.
  CellSet filled_by_patches;
  bool aimed;  ///< Whether `rays`, `cell_rays` and `covered` are this tile's. A tile of plain sky needs none of them.

  bool counts_tests;
  std::array<int, kCellCount> tests;  ///< For the heat map.

  void aim(const View& view) {
    if (!aimed) aim_now(view);
  }

  void close_full_cells() {
    constexpr std::uint32_t kAllSamples = (1 << kCellSamples) - 1;
    CellSet full = filled_by_patches;
    for (int first = 0; first < kCellCount; first += kLanes)
      full |= CellSet{bits_of(as_mask(Words::load_aligned(&covered[first]) == kAllSamples))} << first;
    open &= ~full;
  }

  template <Blend blend>
  Layer& layer() {
    return blend == Blend::translucent ? translucent : solid;
  }

  /// Notes that a quad is drawn in `cells`.
  void count(CellSet cells, Counters& counters) {
    ++counters.quads_drawn;
    counters.cells_tested += std::popcount(cells);
    if (counts_tests) [[unlikely]]
      for_each_bit(cells, [&](int cell) { ++tests[cell]; });
  }

  /// Readies a layer for a quad's tests in `cells`. A small quad has many more after it, and so readies all that it
  /// can.
  template <Blend blend>
  Layer& layer_to_test(CellSet cells, std::uint32_t surface, bool is_small) {
    Layer& chosen = layer<blend>();
    if ((cells & ~chosen.ready) != 0) chosen.prepare(rays, is_small ? cells | (open & ~chosen.patched) : cells);
    chosen.touched |= cells;
    chosen.surface_bits |= surface;
    return chosen;
  }

 private:
  [[gnu::noinline, gnu::flatten]] void aim_now(const View& view) {
    rays.aim(view, first_x, first_y);
    for (unsigned first = 0; first < kCellCount; first += kLanes) {
      const Words cell = lane_numbers() + first;
      const Floats x = to_floats((cell & (kTileCells - 1)) << 2) + (Rays::centred(first_x, view.width) + kToCellMiddle);
      const Floats y = to_floats(cell >> 3 << 2) + (Rays::centred(first_y, view.height) + kToCellMiddle);
      for (int axis = 0; axis < 3; ++axis)
        (x * view.per_column[axis] + (y * view.per_row[axis] + view.forward[axis]))
            .store_aligned(&cell_rays[axis][first]);
    }
    covered.fill(0);
    aimed = true;
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
