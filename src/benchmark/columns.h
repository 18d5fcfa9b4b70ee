// Text for people to read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace softvox::bench {

using Row = std::vector<std::string>;

/// A line for each row, in columns: the first flush left, and the others flush right.
std::string in_columns(const std::vector<Row>& rows);

/// A name in printable ASCII, with any other byte as \xNN.
std::string printable(std::string_view name);

}  // namespace softvox::bench
