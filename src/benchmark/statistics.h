// Frame times, and the figures that sum them up.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

namespace softvox::bench {

/// Milliseconds, by pass and then by frame. There is at least one pass, and all have the same number of frames.
using FrameTimes = std::vector<std::vector<double>>;

/// In milliseconds. The percentiles are of all frames of all passes.
struct Summary {
  /// The mean, over the frames of a pass, of each one's fastest time. Disturbances only ever add time, so of all these
  /// figures it repeats best.
  double best = 0;
  double mean = 0;
  double median = 0;
  double p95 = 0;
  double p99 = 0;
  double worst = 0;
  /// How well `best` repeats, as a share of it: the passes are cut into three runs, and this is how far the middle one
  /// of their own bests lies above it. None after a single pass.
  std::optional<double> noise;
};

Summary summarise(const FrameTimes& times);

/// How long `work` takes by the wall clock.
template <class Work>
double milliseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace softvox::bench
