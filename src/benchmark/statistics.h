// Frame times, and the figures that sum them up.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

namespace softvox::bench {

/// Milliseconds, by pass and then by frame. There is at least one pass, and all have the same number of frames.
using FrameTimes = std::vector<std::vector<double>>;

/// The times are in milliseconds. The percentiles are taken over all frames of all passes.
struct Summary {
  /// Each frame of a pass is timed many times. This takes the fastest time of each, and averages those. Disturbances
  /// only ever add time, so it is the figure that varies least from run to run.
  double best = 0;
  double mean = 0;
  double median = 0;
  double p95 = 0;
  double p99 = 0;
  double worst = 0;
  /// How much `best` may vary, as a share of it. The passes are split into three groups, and `best` is found for each
  /// group alone. The noise is the excess of the median of those three over `best`. A single pass has no noise figure.
  std::optional<double> noise;
};

Summary summarise(const FrameTimes& times);

inline double frames_a_second(double milliseconds) { return 1000 / milliseconds; }

/// There must be a value, and all must be above 0.
double geometric_mean(const std::vector<double>& values);

/// The one figure for some best times: the geometric mean of their frames a second.
inline double score_of(const std::vector<double>& best_times) { return frames_a_second(geometric_mean(best_times)); }

/// For a time, to the nanosecond: further digits in JSON would only be clutter.
double tidy(double value);

/// How long `work` takes by the wall clock.
template <class Work>
double milliseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace softvox::bench
