#include "benchmark/report.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/version.h"
#include "benchmark/columns.h"
#include "shot/shot_options.h"

namespace softvox::bench {
namespace {

/// Divides the best time among the entries of the legend. What is not serial is divided in proportion to the threads'
/// time in each stage.
std::vector<double> parts_of(const Measurement& measured) {
  const Stages& stages = measured.stages;
  const double serial = std::min(stages.serial(), measured.summary.best);
  const double in_tiles = stages.set_up + stages.coverage + stages.shading + stages.output;
  if (in_tiles == 0) return {measured.summary.best};
  const double scale = (measured.summary.best - serial) / in_tiles;
  return {serial, stages.set_up * scale, stages.coverage * scale, stages.shading * scale, stages.output * scale};
}

Chart::Bar bar_of(const Report& report, const Result& result) {
  const Summary& summary = result.measured.summary;
  Chart::Bar bar{label_of(result.scene, result.setting), parts_of(result.measured)};
  bar.percentiles = {summary.median, summary.p95, summary.p99};
  std::vector<std::string> remarks;
  if (&first_of_sweep(report.results, result) != &result)
    remarks.push_back(speed_up_cell(speed_up_in(report.results, result)) + " speed-up");
  if (result.comparison && result.comparison->verdict != Verdict::unmatched) {
    bar.baseline = result.comparison->baseline_ms;
    remarks.push_back(fmt::format("{:+.0f}% on the baseline, {}", 100 * result.comparison->change,
                                  name_of(result.comparison->verdict)));
  }
  if (result.measured.starved > kStarvedWarningShare) remarks.emplace_back("CPU busy");
  bar.remark = fmt::to_string(fmt::join(remarks, "; "));
  return bar;
}

}  // namespace

double Report::score(const std::optional<Setting>& only) const {
  std::vector<double> times;
  for (const Result& result : results)
    if (!only || result.setting == *only) times.push_back(result.measured.summary.best);
  return score_of(times);
}

std::string heading_of(const Host& host, Look look) {
  return fmt::format("softvox {}, {} look; {}, {} build; {}, {} CPUs", version(), name_of(look), host.compiler,
                     host.build, host.cpu, host.cpus);
}

Chart chart_of(const Report& report, const std::vector<std::string>& warnings) {
  Chart chart{"Best frame time in milliseconds, by stage. Shorter is faster.",
              {heading_of(report.host, report.shot.look)},
              warnings,
              {"serial", "set-up", "coverage", "shading", "output"}};
  std::string options;
  for (const auto& [option, text] : given_options(report.shot))
    if (option->name != "look" && option->name != "size")
      options += fmt::format("{}{} {}", options.empty() ? "" : "; ", option->name, printable(text));
  if (!options.empty()) chart.notes.push_back("Options: " + options);
  chart.notes.push_back(fmt::format("Score: {} frames a second", rate_cell(report.score())));
  chart.warnings.insert(chart.warnings.end(), report.failures.begin(), report.failures.end());
  for (const Result& result : report.results) chart.bars.push_back(bar_of(report, result));
  return chart;
}

}  // namespace softvox::bench
