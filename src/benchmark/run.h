// A whole run of the benchmark: every scene in every setting.
#pragma once

#include "benchmark/baseline.h"
#include "benchmark/built_in.h"
#include "benchmark/report.h"

namespace softvox::bench {

struct Plan {
  Shot shot;
  SceneChoice scenes;
  std::vector<Setting> settings;
  /// Replaces the settings' sizes with the one that `render` would give the shot, which may depend on the world.
  bool takes_size_of_shot = false;
  std::optional<int> passes;  ///< As for measure().
  std::optional<SavedRun> baseline;
  double tolerance = kDefaultTolerance;
};

/// `notify` gets the notices about worlds and packs, and `progress` gets the label of each measurement as it starts.
Report run_plan(const Plan& plan, const Notify& notify, const Notify& progress);

/// A line for each result that is slower than its baseline, or whose pictures differ: between passes, from those of
/// another setting of the same size, or from the baseline's.
std::vector<std::string> failures_in(const std::vector<Result>& results);

/// A line for each reason not to trust the figures, where that is no failure.
std::vector<std::string> warnings_about(const Report& report);

/// Throws an Error that says why, unless some result's time could be judged against the baseline.
void check_compared(const Report& report, const SavedRun& baseline);

}  // namespace softvox::bench
