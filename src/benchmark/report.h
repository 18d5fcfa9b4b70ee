// All that one run of the benchmark found, and the forms in which it is written. docs/benchmarks.md describes them.
#pragma once

#include <string>
#include <vector>

#include "benchmark/host.h"
#include "benchmark/measure.h"

namespace softvox::bench {

/// One scene in one setting.
struct Result {
  std::string scene;
  int scene_version = 0;
  std::string inputs;            ///< From hash_of_inputs().
  std::int64_t world_quads = 0;  ///< Faces and crosses in the whole mesh.
  Setting setting;
  Measurement measured;

  double serial_share() const { return measured.stages.serial() / measured.summary.best; }
};

struct Report {
  Host host;
  Shot shot;
  std::vector<Result> results;
  double peak_memory_mib = 0;
  std::vector<std::string> failures;  ///< A line for each wrong picture and each slowdown.
};

std::string table_of(const Report& report);
std::string json_of(const Report& report);

/// A row for each timed frame.
std::string csv_of(const Report& report);

}  // namespace softvox::bench
