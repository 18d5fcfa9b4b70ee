#include "benchmark/run.h"

#include <algorithm>
#include <utility>

#include "base/text_lines.h"
#include "os/machine.h"

namespace softvox::bench {
namespace {

constexpr int kMostRetries = 2;

/// A time that fell is no slowdown, however noisy it was.
bool is_judged(const Comparison& comparison) {
  return comparison.verdict != Verdict::unmatched &&
         (comparison.verdict != Verdict::too_noisy || comparison.change < 0);
}

bool looks_slower(const Result& result) {
  return result.comparison->verdict != Verdict::same && result.comparison->change > 0;
}

/// Other programs can slow a whole measurement, but never speed one up. So one that looks slower is made again, and the
/// fastest stands.
void judge(Result& result, Playback& playback, const Plan& plan, const std::string& cpu) {
  for (int retries = 0;; ++retries) {
    result.comparison = compare_with_baseline(result, cpu, *plan.baseline, plan.tolerance);
    if (!looks_slower(result) || retries == kMostRetries) return;
    Measurement again = measure(playback, result.setting, plan.passes);
    const bool steady = result.measured.steady && again.steady && again.hash == result.measured.hash;
    if (again.summary.best < result.measured.summary.best) result.measured = std::move(again);
    result.measured.steady = steady;
  }
}

}  // namespace

Report run_plan(const Plan& plan, const Notify& notify, const Notify& progress) {
  Report report{this_host(), plan.shot};
  const Style style = style_of(plan.shot, notify);
  const auto time_scene = [&](const Scene& scene) {
    const std::string inputs = hash_of_inputs(scene, plan.shot);
    Playback playback(scene, plan.shot, style);
    const std::int64_t quads = playback.scenery().mesh().grid().size();
    for (Setting setting : plan.settings) {
      if (plan.takes_size_of_shot) setting.size = playback.size_of_shot();
      progress(label_of(scene.name, setting));
      Result result{scene.name, scene.version, inputs, quads, setting, measure(playback, setting, plan.passes)};
      if (plan.baseline) judge(result, playback, plan, report.host.cpu);
      report.results.push_back(std::move(result));
    }
  };
  for_each_scene(plan.scenes, plan.shot, notify, time_scene, style.pack.get());
  report.peak_memory_mib = peak_memory_mib();
  report.failures = failures_in(report.results);
  return report;
}

std::vector<std::string> failures_in(const std::vector<Result>& results) {
  std::vector<std::string> failures;
  for (const Result& result : results) {
    const auto fail = [&](const std::string& what) {
      failures.push_back(fmt::format("{}: {}", label_of(result.scene, result.setting), what));
    };
    if (!result.measured.steady) fail("the pictures differ from pass to pass");
    const Result& first = first_of_sweep(results, result);
    if (first.measured.hash != result.measured.hash)
      fail(fmt::format("the pictures differ from those of {}", label_of(first.scene, first.setting)));
    const Comparison comparison = result.comparison.value_or(Comparison());
    if (!comparison.same_pictures.value_or(true)) fail("the pictures differ from the baseline's");
    if (comparison.verdict == Verdict::slower)
      fail(fmt::format("{:.3f} ms is {:.0f}% slower than the baseline's {:.3f} ms, where {:.0f}% is allowed",
                       result.measured.summary.best, 100 * comparison.change, comparison.baseline_ms,
                       100 * comparison.allowed));
  }
  return failures;
}

std::vector<std::string> warnings_about(const Report& report) {
  int starved = 0;
  int unjudged = 0;
  for (const Result& result : report.results) {
    if (result.measured.starved > kStarvedWarningShare) ++starved;
    if (result.comparison && !is_judged(*result.comparison)) ++unjudged;
  }
  const int all = static_cast<int>(report.results.size());
  std::vector<std::string> warnings;
  if (starved > 0)
    warnings.push_back(fmt::format(
        "in {} of {} results the threads were short of CPUs; stop other programs, or use fewer threads", starved, all));
  if (unjudged > 0 && unjudged < all)
    warnings.push_back(
        fmt::format("{} of {} times were too noisy to judge, or are not in the baseline", unjudged, all));
  return warnings;
}

void check_compared(const Report& report, const SavedRun& baseline) {
  bool noisy = false;
  for (const Result& result : report.results) {
    if (is_judged(*result.comparison)) return;
    noisy = noisy || result.comparison->verdict == Verdict::too_noisy;
  }
  if (noisy) throw Error("the times are too noisy to compare; stop other programs, or take more --passes in both runs");
  if (baseline.host.cpu != report.host.cpu)
    throw Error(
        "no time can be compared, as the baseline is from another CPU, {}; make one on this machine, or see --compare",
        in_quotes(baseline.host.cpu));
  throw Error(
      "no time can be compared, as no result has the same scene, seed, options, size, instruction set and threads; "
      "run with the baseline's options, or see --compare");
}

}  // namespace softvox::bench
