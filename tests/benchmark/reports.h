// Results with made-up times, so that no test depends on a clock.
#pragma once

#include "benchmark/report.h"

namespace softvox::test {

inline bench::Result result_with(const bench::FrameTimes& times, const std::string& scene = "walk") {
  bench::Result result{scene, 1, "inputs of " + scene, 100, {{64, 48}, raster::Isa::avx2, 2}, {}};
  result.measured.times = times;
  result.measured.summary = bench::summarise(times);
  result.measured.frame_hashes.assign(times.front().size(), "f00d");
  result.measured.hash = "beef";
  return result;
}

/// One frame, whose three passes give this best time and this noise.
inline bench::Result result_of(double best, double noise = 0) {
  return result_with({{best}, {best * (1 + noise)}, {best * (1 + noise)}});
}

inline bench::Report report_of(const std::vector<bench::Result>& results) {
  return {{"Test CPU", 2, "Linux", "GNU 12", "Release"}, {}, results};
}

}  // namespace softvox::test
