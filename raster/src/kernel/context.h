#pragma once

#include <chrono>

#include "daylight.h"
#include "job.h"
#include "texel.h"
#include "tile.h"

namespace softvox::raster::SOFTVOX_ISA {

/// What every stage of drawing a tile works with.
struct Context {
  const Job& job;
  const Frame& frame;
  const View& view;
  Workspace& workspace;
  Tile& tile;
  TexelFinder finder;
  Daylight daylight;
  bool smooth;
  Axes cell_spread{};  ///< No ray differs by more from the one in the middle of its cell, even with rounding.

  Context(const Job& its_job, Workspace& its_workspace, Tile& its_tile)
      : job(its_job),
        frame(job.frame),
        view(job.view),
        workspace(its_workspace),
        tile(its_tile),
        finder(job),
        daylight(frame),
        smooth(frame.shading == Shading::smooth) {
    for (int axis = 0; axis < 3; ++axis)
      cell_spread[axis] = (std::abs(view.per_column[axis]) + std::abs(view.per_row[axis])) * kToCellMiddle +
                          0x1p-19F * view.longest_ray;
  }

  /// Runs `work`. If the frame asks for it, adds the time that it takes to `stage`.
  template <class Work>
  [[gnu::always_inline]] void timed(double StageSeconds::*stage, const Work& work) const {
    using Clock = std::chrono::steady_clock;
    StageSeconds& seconds = workspace.counters.seconds;
    const Clock::time_point start = frame.time_stages ? Clock::now() : Clock::time_point();
    const double set_up_before = seconds.set_up;  // Set-up happens on demand, inside other stages.
    work();
    if (frame.time_stages)
      seconds.*stage += std::chrono::duration<double>(Clock::now() - start).count() - (seconds.set_up - set_up_before);
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
