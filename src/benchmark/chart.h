// A chart of frame times, with a horizontal bar for each.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace softvox::bench {

/// All times are in milliseconds. The texts are plain, and may hold anything.
struct Chart {
  struct Percentiles {
    double median;
    double p95;
    double p99;
  };

  struct Bar {
    std::string label;
    std::vector<double> parts;  ///< By the entries of the legend. Their sum is above 0.
    std::string remark{};
    std::optional<Percentiles> percentiles{};
    std::optional<double> baseline{};
  };

  std::string title;
  std::vector<std::string> notes{};
  std::vector<std::string> warnings{};
  std::vector<std::string> legend{};
  std::vector<Bar> bars{};
};

/// The axis suits the bars. A mark that lies far beyond them is shown as an arrow at its end.
std::string svg_of(const Chart& chart);

}  // namespace softvox::bench
