#include "benchmark/side_by_side.h"

#include <algorithm>
#include <map>
#include <utility>

#include "benchmark/columns.h"

namespace softvox::bench {

void SideBySide::add(const std::string& file, SavedRun run) {
  // No sweep comes near this, and it keeps the table of a made-up file small.
  constexpr std::size_t kMaxRowsOrColumns = 1000;
  const auto first_column = std::ssize(columns);
  for (const SavedResult& result : std::exchange(run.results, {})) {
    const std::size_t row =
        std::ranges::find_if(rows,
                             [&](const Row& one) { return one.scene == result.scene && one.size == result.size; }) -
        rows.begin();
    const std::size_t column =
        std::find_if(columns.begin() + first_column, columns.end(),
                     [&](const Column& one) { return one.isa == result.isa && one.threads == result.threads; }) -
        columns.begin();
    if (std::max(row, column) == kMaxRowsOrColumns)
      throw Error("{}: with this the table has over {} rows or columns; compare fewer runs", file, kMaxRowsOrColumns);
    if (row == rows.size()) rows.push_back({result.scene, result.size});
    if (column == columns.size()) columns.push_back({file, run, result.isa, result.threads});
    columns[column].cells.resize(rows.size());
    columns[column].cells[row] = result;
  }
  for (Column& column : columns) column.cells.resize(rows.size());
}

bool SideBySide::is_shared(std::size_t row) const {
  return std::ranges::all_of(columns, [row](const Column& column) { return column.cells[row].has_value(); });
}

std::optional<double> SideBySide::score(const Column& column) const {
  std::vector<double> times;
  for (std::size_t row = 0; row < rows.size(); ++row)
    if (is_shared(row)) times.push_back(column.cells[row]->best_ms);
  return times.empty() ? std::nullopt : std::optional(score_of(times));
}

std::optional<double> SideBySide::speed_up(const Column& column) const {
  const std::optional<double> first = score(columns.front());
  return first ? std::optional(*score(column) / *first) : std::nullopt;
}

std::optional<double> SideBySide::speed_up(const Column& column, std::size_t row) const {
  const std::optional<SavedResult>& first = columns.front().cells[row];
  return first && column.cells[row] ? std::optional(first->best_ms / column.cells[row]->best_ms) : std::nullopt;
}

std::vector<std::string> SideBySide::warnings() const {
  std::vector<std::string> lines;
  std::size_t shared = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) shared += is_shared(row) ? 1 : 0;
  if (shared == 0)
    lines.emplace_back(
        "no scene was timed at one size in all the runs, so there are no scores; run with the same --scene and --size");
  else if (shared < rows.size())
    lines.push_back(fmt::format("the scores count only the {} of {} rows that all the runs have", shared, rows.size()));
  const Column& first = columns.front();
  for (const Column& column : columns) {
    bool is_starved = false;
    bool has_other_inputs = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::optional<SavedResult>& cell = column.cells[row];
      if (cell && cell->starved > kStarvedWarningShare) is_starved = true;
      if (cell && first.cells[row] && cell->inputs != first.cells[row]->inputs) has_other_inputs = true;
    }
    const auto warn = [&](const std::string& what) {
      std::string line = fmt::format("{}: {}", printable(column.file), what);
      if (std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
    };
    if (is_starved) warn("the threads were short of CPUs, so its times may be too long");
    if (has_other_inputs) warn("it has another look, seed, world or option than the first run, so the work differs");
  }
  return lines;
}

std::vector<std::string> SideBySide::failures() const {
  std::vector<std::string> lines;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::map<std::pair<std::string, int>, const Column*> first_to_draw;
    for (const Column& column : columns) {
      const std::optional<SavedResult>& cell = column.cells[row];
      if (!cell) continue;
      const Column& first =
          *first_to_draw.try_emplace({cell->inputs, column.run.render_version}, &column).first->second;
      if (cell->hash == first.cells[row]->hash) continue;
      lines.push_back(fmt::format("{}, {}: the pictures of {} differ from those of {}", printable(cell->scene),
                                  size_text(cell->size), printable(column.file), printable(first.file)));
    }
  }
  return lines;
}

}  // namespace softvox::bench
