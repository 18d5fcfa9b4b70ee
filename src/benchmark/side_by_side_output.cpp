#include <nlohmann/json.hpp>

#include "benchmark/columns.h"
#include "benchmark/side_by_side.h"

namespace softvox::bench {
namespace {

/// A, B and so on to Z, and then numbers.
std::string column_name(std::size_t index) {
  return index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
}

std::string column_text(const SideBySide& runs, std::size_t index) {
  const SideBySide::Column& column = runs.columns[index];
  const SavedRun& run = column.run;
  return printable(fmt::format("{}: {}; {}; {}; softvox {}, {} look; {}, {} build", column_name(index), column.file,
                               run.host.cpu, isa_and_threads_text(column.isa, column.threads), run.version, run.look,
                               run.host.compiler, run.host.build));
}

std::string cell_or_dash(const std::optional<double>& value, std::string (*cell)(double)) {
  return value ? cell(*value) : "-";
}

nlohmann::ordered_json number_or_null(const std::optional<double>& value) {
  return value ? nlohmann::ordered_json(tidy(*value)) : nlohmann::ordered_json();
}

}  // namespace

std::string table_of(const SideBySide& runs) {
  std::string key;
  std::vector<Row> rows{{"scene", "size"}};
  for (const SideBySide::Row& row : runs.rows) rows.push_back({printable(row.scene), size_text(row.size)});
  rows.push_back({"score", ""});
  for (std::size_t index = 0; index < runs.columns.size(); ++index) {
    const SideBySide::Column& column = runs.columns[index];
    const auto add = [index](Row& row, const Row& cells) {
      row.insert(row.end(), cells.begin(), cells.end() - (index == 0 ? 1 : 0));
    };
    key += column_text(runs, index) + '\n';
    add(rows.front(), {"  " + column_name(index) + " ms", "fps", "speed-up"});
    for (std::size_t row = 0; row < runs.rows.size(); ++row) {
      const std::optional<SavedResult>& cell = column.cells[row];
      add(rows[row + 1], {cell ? time_cell(cell->best_ms) : "-", cell ? rate_cell(frames_a_second(cell->best_ms)) : "-",
                          cell_or_dash(runs.speed_up(column, row), speed_up_cell)});
    }
    add(rows.back(),
        {"", cell_or_dash(runs.score(column), rate_cell), cell_or_dash(runs.speed_up(column), speed_up_cell)});
  }
  return fmt::format(
      "{}\nBest frame times. Speed-ups are over A, and a score is the geometric mean of the frames a second.\n{}", key,
      in_columns(rows));
}

std::string json_of(const SideBySide& runs) {
  using Json = nlohmann::ordered_json;
  Json columns = Json::array();
  for (const SideBySide::Column& column : runs.columns) {
    Json results = Json::array();
    for (std::size_t row = 0; row < runs.rows.size(); ++row)
      if (const std::optional<SavedResult>& cell = column.cells[row])
        results.push_back({{"scene", cell->scene},
                           {"width", cell->size.x},
                           {"height", cell->size.y},
                           {"best_ms", cell->best_ms},
                           {"fps", tidy(frames_a_second(cell->best_ms))},
                           {"speed_up", number_or_null(runs.speed_up(column, row))}});
    columns.push_back({{"file", column.file},
                       {"cpu", column.run.host.cpu},
                       {"isa", column.isa},
                       {"threads", column.threads},
                       {"version", column.run.version},
                       {"look", column.run.look},
                       {"score", number_or_null(runs.score(column))},
                       {"speed_up", number_or_null(runs.speed_up(column))},
                       {"results", results}});
  }
  const Json json{{"runs", columns}, {"warnings", runs.warnings()}, {"failures", runs.failures()}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Chart chart_of(const SideBySide& runs) {
  Chart chart{"Best frame time in milliseconds. Shorter is faster.", {}, runs.warnings()};
  for (const std::string& failure : runs.failures()) chart.warnings.push_back(failure);
  for (std::size_t index = 0; index < runs.columns.size(); ++index) {
    chart.notes.push_back(column_text(runs, index));
    chart.legend.push_back(
        fmt::format("{}: score {}", column_name(index), cell_or_dash(runs.score(runs.columns[index]), rate_cell)));
  }
  for (std::size_t row = 0; row < runs.rows.size(); ++row)
    for (std::size_t index = 0; index < runs.columns.size(); ++index) {
      const std::optional<SavedResult>& cell = runs.columns[index].cells[row];
      if (!cell) continue;
      Chart::Bar bar{fmt::format("{}, {}, {}", printable(cell->scene), size_text(cell->size), column_name(index)),
                     std::vector<double>(index)};
      bar.parts.push_back(cell->best_ms);
      if (const std::optional<double> speed_up = runs.speed_up(runs.columns[index], row); speed_up && index > 0)
        bar.remark = speed_up_cell(*speed_up) + " speed-up";
      chart.bars.push_back(std::move(bar));
    }
  return chart;
}

}  // namespace softvox::bench
