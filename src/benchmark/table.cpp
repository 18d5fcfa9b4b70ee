#include <algorithm>
#include <functional>

#include "base/version.h"
#include "benchmark/columns.h"
#include "benchmark/report.h"

namespace softvox::bench {
namespace {

std::string count_cell(double count) { return fmt::format("{:.0f}", count); }
std::string share_cell(double share) { return fmt::format("{:.1f}%", 100 * share); }

Row time_cells(const Result& result) {
  const Summary& summary = result.measured.summary;
  return {time_cell(summary.best),
          rate_cell(frames_a_second(summary.best)),
          time_cell(summary.median),
          time_cell(summary.p95),
          time_cell(summary.p99),
          time_cell(summary.worst),
          time_cell(result.measured.cpu_ms),
          summary.noise ? share_cell(*summary.noise) : "-",
          share_cell(result.measured.starved),
          result.measured.hash};
}

Row stage_cells(const Result& result) {
  const Stages& stages = result.measured.stages;
  return {time_cell(stages.set_up),   time_cell(stages.coverage), time_cell(stages.shading),
          time_cell(stages.output),   time_cell(stages.remesh),   time_cell(stages.describe),
          time_cell(stages.dispatch), time_cell(stages.hud),      share_cell(result.serial_share())};
}

Row work_cells(const Result& result) {
  const Work& work = result.measured.work;
  return {std::to_string(result.world_quads), count_cell(work.quads_set_up), count_cell(work.quads_drawn),
          count_cell(work.pixels_shaded), fmt::format("{:.2f}", work.overdraw)};
}

Row baseline_cells(const Result& result) {
  const Comparison& comparison = *result.comparison;
  const auto if_matched = [&](const std::string& cell) {
    return comparison.verdict == Verdict::unmatched ? "-" : cell;
  };
  return {if_matched(time_cell(comparison.baseline_ms)),
          time_cell(result.measured.summary.best),
          if_matched(fmt::format("{:+.1f}%", 100 * comparison.change)),
          if_matched(share_cell(comparison.allowed)),
          std::string(name_of(comparison.verdict)),
          !comparison.same_pictures   ? "unmatched"
          : *comparison.same_pictures ? "same"
                                      : "changed"};
}

std::string section(const Report& report, const std::string& title, Row headings,
                    const std::function<Row(const Result&)>& cells) {
  headings.insert(headings.begin(), {"scene", "size", "isa", "threads"});
  std::vector<Row> rows{headings};
  for (const Result& result : report.results) {
    const Setting& setting = result.setting;
    Row& row = rows.emplace_back(cells(result));
    row.insert(row.begin(), {printable(result.scene), size_text(setting.size),
                             std::string(raster::name_of(setting.isa)), std::to_string(setting.threads)});
  }
  return fmt::format("\n{}\n{}", title, in_columns(rows));
}

std::string time_section(const Report& report) {
  const bool is_sweep = std::ranges::any_of(
      report.results, [&](const Result& result) { return &first_of_sweep(report.results, result) != &result; });
  Row headings{"best", "fps", "median", "p95", "p99", "worst", "cpu", "noise", "starved", "hash"};
  if (is_sweep) headings.insert(headings.begin() + 2, "speed-up");
  return section(report,
                 "Frame time in ms. Best is the mean of each camera's fastest frame, and fps is 1000 over that.",
                 headings, [&](const Result& result) {
                   Row row = time_cells(result);
                   if (is_sweep) row.insert(row.begin() + 2, speed_up_cell(speed_up_in(report.results, result)));
                   return row;
                 });
}

/// A sweep has a score for each setting, as well as the one for all.
std::string score_section(const Report& report) {
  std::vector<Setting> settings;
  for (const Result& result : report.results)
    if (std::ranges::find(settings, result.setting) == settings.end()) settings.push_back(result.setting);
  std::vector<Row> rows{{"size", "isa", "threads", "score", "speed-up"}};
  for (const Setting& setting : settings) {
    const Setting& first = *std::ranges::find(settings, setting.size, &Setting::size);
    rows.push_back({size_text(setting.size), std::string(raster::name_of(setting.isa)), std::to_string(setting.threads),
                    rate_cell(report.score(setting)), speed_up_cell(report.score(setting) / report.score(first))});
  }
  return fmt::format("{}\nScore: {} frames a second, the geometric mean of all results.\n",
                     settings.size() > 1 ? "\nThe score of each setting.\n" + in_columns(rows) : "",
                     rate_cell(report.score()));
}

}  // namespace

std::string table_of(const Report& report) {
  std::string table = heading_of(report.host, report.shot.look) + '\n';
  table += time_section(report);
  table += section(report, "Stages in ms. The first four are summed over the threads; the others are the serial share.",
                   {"set-up", "coverage", "shading", "output", "remesh", "describe", "dispatch", "hud", "serial"},
                   stage_cells);
  table +=
      section(report, fmt::format("Work in a frame. The run's peak memory was {:.0f} MiB.", report.peak_memory_mib),
              {"quads in world", "quads set up", "quads drawn", "pixels shaded", "overdraw"}, work_cells);
  if (report.results.front().comparison)
    table += section(report, "Against the baseline.", {"baseline", "best", "change", "allowed", "time", "pictures"},
                     baseline_cells);
  return table + score_section(report);
}

}  // namespace softvox::bench
