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

std::string section(const Report& report, const std::string& title, Row headings, Row (*cells)(const Result&)) {
  headings.insert(headings.begin(), {"scene", "size", "isa", "threads"});
  std::vector<Row> rows{headings};
  for (const Result& result : report.results) {
    const Setting& setting = result.setting;
    Row& row = rows.emplace_back(cells(result));
    row.insert(row.begin(), {printable(result.scene), fmt::format("{}x{}", setting.size.x, setting.size.y),
                             std::string(raster::name_of(setting.isa)), std::to_string(setting.threads)});
  }
  return fmt::format("\n{}\n{}", title, in_columns(rows));
}

}  // namespace

std::string table_of(const Report& report) {
  const Host& host = report.host;
  return fmt::format("softvox {}, render version {}, {} look; {} {} build\n{}, {} CPUs; peak memory {:.0f} MiB\n",
                     version(), kRenderVersion, name_of(report.shot.look), host.compiler, host.build, host.cpu,
                     host.cpus, report.peak_memory_mib) +
         section(report, "Frame time in ms. Best is the mean of each camera's fastest frame.",
                 {"best", "median", "p95", "p99", "worst", "cpu", "noise", "hash"}, time_cells) +
         section(report, "Stages in ms. The first four are summed over the threads; the others are the serial share.",
                 {"set-up", "coverage", "shading", "output", "remesh", "describe", "dispatch", "hud", "serial"},
                 stage_cells) +
         section(report, "Work in a frame.",
                 {"quads in world", "quads set up", "quads drawn", "pixels shaded", "overdraw"}, work_cells);
}

}  // namespace softvox::bench
