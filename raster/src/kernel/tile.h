#pragma once

#include <array>
#include <cstdint>

#include "job.h"
#include "layer.h"
#include "overlap.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The working set of one tile. It fits the first-level cache.
struct Tile {
  Rays rays;
  Layer solid;
  Layer translucent;
  Plane<Words> colour;
  Window window;  ///< Around `open`, unless that is empty.

  int first_x;  ///< In samples.
  int first_y;
  CellSet in_frame;
  CellSet open;  ///< Cells in which a chunk yet to come may still be seen.
  float reach;   ///< No face so far is further from the eye along any axis.
  bool aimed;    ///< Whether `rays` are this tile's. A tile of plain sky needs none.

  bool counts_tests;
  std::array<int, kCellCount> tests;  ///< For the heat map.

  void aim(const View& view) {
    if (!aimed) rays.aim(view, first_x, first_y);
    aimed = true;
  }

  void set_open(CellSet cells) {
    open = cells;
    if (cells != 0) window = Window(first_x, first_y, cells);
  }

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
    chosen.note_light(cells, surface);
    return chosen;
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
