// The rule by which a result counts as slower than that of an earlier run.
#pragma once

#include "benchmark/saved_run.h"

namespace softvox::bench {

/// Separate runs of one program can differ by this share, beyond the noise that each measures within itself.
inline constexpr double kDefaultTolerance = 0.10;

/// A result whose time rose by more than `tolerance` is slower, or too noisy to judge if the noise of both runs and the
/// wait for a free CPU can explain the excess. `cpu` is the model that the result was measured on.
Comparison compare_with_baseline(const Result& result, const std::string& cpu, const SavedRun& baseline,
                                 double tolerance);

}  // namespace softvox::bench
