#pragma once

#include <array>
#include <cstdint>

#include "job.h"
#include "layer.h"
#include "overlap.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The working set of one tile.
struct Tile {
  Rays rays;
  Layer solid;
  Layer translucent;

  int first_x;  ///< In samples.
  int first_y;
  CellSet in_frame;
  CellSet open;  ///< Cells in which a chunk yet to come may still be seen.

  bool counts_tests;
  std::array<int, kCellCount> tests;  ///< For the heat map, as are the next two.
  int quads_drawn;
  int chunks_drawn;

  template <Blend blend>
  Layer& layer() {
    return blend == Blend::translucent ? translucent : solid;
  }

  /// Notes that a quad is drawn in `cells`.
  void count_cells(CellSet cells, Counters& counters) {
    counters.cells_tested += std::popcount(cells);
    if (counts_tests) [[unlikely]]
      for_each_bit(cells, [&](int cell) { ++tests[cell]; });
  }

  /// Readies a layer for a quad's tests in `cells`.
  template <Blend blend>
  Layer& layer_to_test(CellSet cells, std::uint32_t surface) {
    Layer& chosen = layer<blend>();
    if ((cells & ~chosen.ready) != 0) chosen.prepare(rays, cells);
    chosen.touched |= cells;
    chosen.note(cells, surface, kNoAxis);
    return chosen;
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
