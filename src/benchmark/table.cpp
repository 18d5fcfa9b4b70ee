#include "base/version.h"
#include "benchmark/columns.h"
#include "benchmark/report.h"

namespace softvox::bench {
namespace {

std::string time_cell(double milliseconds) { return fmt::format("{:.3f}", milliseconds); }
std::string count_cell(double count) { return fmt::format("{:.0f}", count); }
std::string share_cell(double share) { return fmt::format("{:.1f}%", 100 * share); }

Row time_cells(const Result& result) {
  const Summary& summary = result.measured.summary;
  return {time_cell(summary.best),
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

std::string section(const Report& report, const std::string& title, Row headings, Row (*cells)(const Result&)) {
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

}  // namespace

std::string heading_of(const Host& host, Look look) {
  return fmt::format("softvox {}, {} look; {}, {} build; {}, {} CPUs", version(), name_of(look), host.compiler,
                     host.build, host.cpu, host.cpus);
}

std::string table_of(const Report& report) {
  std::string table = heading_of(report.host, report.shot.look) + '\n';
  table += section(report, "Frame time in ms. Best is the mean of each camera's fastest frame.",
                   {"best", "median", "p95", "p99", "worst", "cpu", "noise", "starved", "hash"}, time_cells);
  table += section(report, "Stages in ms. The first four are summed over the threads; the others are the serial share.",
                   {"set-up", "coverage", "shading", "output", "remesh", "describe", "dispatch", "hud", "serial"},
                   stage_cells);
  table +=
      section(report, fmt::format("Work in a frame. The run's peak memory was {:.0f} MiB.", report.peak_memory_mib),
              {"quads in world", "quads set up", "quads drawn", "pixels shaded", "overdraw"}, work_cells);
  if (report.results.front().comparison)
    table += section(report, "Against the baseline.", {"baseline", "best", "change", "allowed", "time", "pictures"},
                     baseline_cells);
  return table;
}

}  // namespace softvox::bench
