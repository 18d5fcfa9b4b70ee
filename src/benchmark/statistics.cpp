#include "benchmark/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "base/error.h"

namespace softvox::bench {
namespace {

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double best_of(std::span<const std::vector<double>> passes) {
  std::vector<double> fastest = passes.front();
  for (const std::vector<double>& pass : passes)
    for (std::size_t frame = 0; frame < pass.size(); ++frame) fastest[frame] = std::min(fastest[frame], pass[frame]);
  return mean_of(fastest);
}

/// Each group consists of consecutive passes. Disturbances come in bursts, so interleaved groups would all meet the
/// same bursts, and would agree more than separate runs do.
std::optional<double> noise_of(const FrameTimes& times, double best) {
  if (times.size() < 2) return std::nullopt;
  const std::size_t groups = std::min<std::size_t>(3, times.size());
  std::vector<double> bests;
  for (std::size_t group = 0; group < groups; ++group)
    bests.push_back(
        best_of({&times[group * times.size() / groups], times.data() + (group + 1) * times.size() / groups}));
  std::sort(bests.begin(), bests.end());
  return bests[1] / best - 1;
}

}  // namespace

double geometric_mean(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

double tidy(double value) { return std::round(value * 1e6) / 1e6; }

Summary summarise(const FrameTimes& times) {
  invariant(!times.empty() && !times.front().empty(), "some frame was timed");
  std::vector<double> all;
  for (const std::vector<double>& pass : times) all.insert(all.end(), pass.begin(), pass.end());
  std::sort(all.begin(), all.end());
  // Percentiles use the nearest rank, so that each is the time of a real frame.
  const auto percentile = [&](std::size_t percent) { return all[(all.size() * percent + 99) / 100 - 1]; };
  const double best = best_of(times);
  return {best, mean_of(all), percentile(50), percentile(95), percentile(99), all.back(), noise_of(times, best)};
}

}  // namespace softvox::bench
