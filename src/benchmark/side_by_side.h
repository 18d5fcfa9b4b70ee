// Saved runs beside one another, from any machines and releases.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/chart.h"
#include "benchmark/saved_run.h"

namespace softvox::bench {

/// A table with a row for each scene and size, and a column for each run. A sweep has a column for each of its
/// instruction sets and numbers of threads. Speed-ups are over the first column.
struct SideBySide {
  struct Row {
    std::string scene;
    glm::ivec2 size;
  };

  struct Column {
    std::string file;
    SavedRun run;  ///< Without its results.
    std::string isa;
    int threads;
    std::vector<std::optional<SavedResult>> cells{};  ///< One for each row.
  };

  std::vector<Row> rows;
  std::vector<Column> columns;

  void add(const std::string& file, SavedRun run);

  /// Whether every column has a time in this row.
  bool is_shared(std::size_t row) const;

  /// Over the shared rows alone, so that all columns did the same work. It is unset if there are none.
  std::optional<double> score(const Column& column) const;
  std::optional<double> speed_up(const Column& column) const;
  std::optional<double> speed_up(const Column& column, std::size_t row) const;

  /// A line for each reason not to take the figures at face value.
  std::vector<std::string> warnings() const;

  /// A line for each row in which two columns should have drawn the same pictures, and did not.
  std::vector<std::string> failures() const;
};

std::string table_of(const SideBySide& runs);
std::string json_of(const SideBySide& runs);
Chart chart_of(const SideBySide& runs);

}  // namespace softvox::bench
