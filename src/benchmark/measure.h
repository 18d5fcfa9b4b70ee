// Times one scene in one setting.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/playback.h"
#include "benchmark/statistics.h"
#include "image/hash.h"

namespace softvox::bench {

/// The conditions under which a scene is timed. A sweep varies them.
struct Setting {
  glm::ivec2 size = kDefaultFrameSize;
  raster::Isa isa = raster::best_isa();
  int threads = 1;  ///< At most raster::thread_count().

  bool operator==(const Setting&) const = default;
};

/// The milliseconds that one frame spends in each stage.
struct Stages {
  /// These four happen outside the tiles, and are timed by the wall clock.
  double remesh = 0;
  double describe = 0;  ///< Making the rasterizer's Frame, which is mostly the models of zombies and particles.
  double dispatch = 0;  ///< The rasterizer's own work before the first tile and after the last.
  double hud = 0;

  /// These four happen inside the tiles, and are summed over the threads, as in raster::StageSeconds.
  double set_up = 0;
  double coverage = 0;
  double shading = 0;
  double output = 0;

  double serial() const { return remesh + describe + dispatch + hud; }
};

/// What raster::Counters counts, averaged over the frames of a pass.
struct Work {
  double chunks_remeshed = 0;
  double chunks_set_up = 0;
  double chunks_drawn = 0;
  double quads_set_up = 0;
  double quads_drawn = 0;
  double pixels_shaded = 0;
  double overdraw = 0;  ///< Tests of a sample against a quad, for each sample of the picture.
};

struct Measurement {
  FrameTimes times;
  Summary summary;
  double cpu_ms = 0;  ///< The CPU time of all threads for one frame, including the time that they spin.
  /// The share of the threads' time in which they found no CPU free. Another program that is always busy slows every
  /// pass alike, and so shows here and not in the noise.
  double starved = 0;
  Stages stages;
  Work work;
  std::vector<std::string> frame_hashes;  ///< The hash of each step's picture.
  std::string hash;                       ///< One hash of all those hashes.
  bool steady = true;                     ///< Whether the pictures were the same before, in and after the timed passes.
};

/// With no number of `passes`, it times as many as fill a second, and at least six. The warm-up, the hashes and the
/// stages take passes of their own, so that nothing but drawing happens between two timed frames.
Measurement measure(Playback& playback, const Setting& setting, std::optional<int> passes);

}  // namespace softvox::bench
