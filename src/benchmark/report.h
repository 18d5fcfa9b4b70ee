// All that one run of the benchmark found, and the forms in which it is written. docs/benchmarks.md describes them.
#pragma once

#include <string>
#include <vector>

#include "benchmark/chart.h"
#include "benchmark/host.h"
#include "benchmark/result.h"

namespace softvox::bench {

/// The layout of the JSON. It rises when a field changes its meaning, and older ones must still serve as baselines.
inline constexpr int kReportFormat = 1;

struct Report {
  Host host;
  Shot shot;
  std::vector<Result> results{};
  double peak_memory_mib = 0;
  std::vector<std::string> failures{};  ///< A line for each wrong picture and each slowdown.

  /// Of all the results, or of those in one setting.
  double score(const std::optional<Setting>& only = {}) const;
};

/// One line on the program, the look and the machine.
std::string heading_of(const Host& host, Look look);

std::string table_of(const Report& report);
std::string json_of(const Report& report);

/// A row for each timed frame.
std::string csv_of(const Report& report);

/// A bar for each result. It shows the `warnings` too.
Chart chart_of(const Report& report, const std::vector<std::string>& warnings);

}  // namespace softvox::bench
