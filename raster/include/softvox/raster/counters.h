// What a frame cost. The counters only observe: nothing that is drawn or skipped depends on them.
#pragma once

#include <cstdint>

namespace softvox::raster {

/// The time that each stage took, summed over all threads.
struct StageSeconds {
  double set_up = 0;    ///< Projecting the tree's boxes and the quads.
  double coverage = 0;  ///< Walking the tree, and finding each pixel's nearest surface.
  double shading = 0;   ///< Texels, light, fog, blending and sky.
  double output = 0;    ///< Averaging samples, and writing to the target.
};

/// The work of one frame. A tile is 32 by 32 samples of the picture, and is tested in stamps of 4 by 4 samples.
///
/// Each thread sets up for itself what its tiles need, so the `set_up` counts vary with the threads. The others do not.
struct Counters {
  std::int64_t tiles = 0;
  std::int64_t chunks_set_up = 0;
  std::int64_t quads_set_up = 0;
  std::int64_t chunks_drawn = 0;   ///< A chunk counts once for each tile in which it was not hidden.
  std::int64_t quads_drawn = 0;    ///< A quad or face counts once for each tile (if far, each stamp) that may see it.
  std::int64_t cells_tested = 0;   ///< A stamp counts once for each quad or face that was tested in it or filled it.
  std::int64_t pixels_shaded = 0;  ///< The samples of each stamp that was shaded, once for each of its layers.
  StageSeconds seconds;

  /// How often a chunk that is pending in the Grid might have been seen. If it is 0, the picture lacks nothing.
  std::int64_t pending_chunks = 0;

  Counters& operator+=(const Counters& other);
};

}  // namespace softvox::raster
