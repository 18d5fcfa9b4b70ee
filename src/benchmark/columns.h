// Text for people to read.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace softvox::bench {

using Row = std::vector<std::string>;

/// A line for each row, in columns: the first flush left, and the others flush right.
std::string in_columns(const std::vector<Row>& rows);

inline std::string time_cell(double milliseconds) { return fmt::format("{:.3f}", milliseconds); }
inline std::string speed_up_cell(double factor) { return fmt::format("{:.2f}x", factor); }

/// Frames a second, or a score, to three digits at least.
inline std::string rate_cell(double rate) { return fmt::format("{:.{}f}", rate, rate < 10 ? 2 : rate < 100 ? 1 : 0); }

/// A name in printable ASCII, with any other byte as \xNN.
std::string printable(std::string_view name);

}  // namespace softvox::bench
