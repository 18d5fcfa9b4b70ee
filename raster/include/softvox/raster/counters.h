#pragma once

#include <cstdint>

namespace softvox::raster {

/// Summed over all threads.
struct StageSeconds {
  double set_up = 0;    ///< Projecting the tree's boxes and the quads.
  double coverage = 0;  ///< Walking the tree, and finding each pixel's nearest surface.
  double shading = 0;   ///< Texels, light, fog, blending and sky.
  double output = 0;    ///< Averaging samples, and writing to the target.
};

/// The work of one frame. A cell is 4 by 4 samples, and a tile 8 by 8 cells.
///
/// Each thread sets up for itself what its tiles need, so the `set_up` counts vary with the threads. The others do not.
struct Counters {
  std::int64_t tiles = 0;
  std::int64_t chunks_set_up = 0;
  std::int64_t quads_set_up = 0;
  std::int64_t chunks_drawn = 0;   ///< Once for each tile in which a chunk was not hidden.
  std::int64_t quads_drawn = 0;    ///< Once for each tile in which a quad's rectangle was not.
  std::int64_t cells_tested = 0;   ///< Once for each quad that was tested in a cell, or had it to itself.
  std::int64_t pixels_shaded = 0;  ///< Samples in the cells that a quad was tested in; twice where one was translucent.
  StageSeconds seconds;

  Counters& operator+=(const Counters& other);
};

}  // namespace softvox::raster
