#include "benchmark/columns.h"

#include <fmt/format.h>

#include <algorithm>

namespace softvox::bench {

std::string in_columns(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text;
  for (const Row& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column)
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    text += '\n';
  }
  return text;
}

std::string printable(std::string_view name) {
  std::string text;
  for (const unsigned char code : name)
    text += code >= ' ' && code <= '~' ? std::string(1, static_cast<char>(code)) : fmt::format("\\x{:02x}", code);
  return text;
}

}  // namespace softvox::bench
