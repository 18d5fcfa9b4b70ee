// An earlier run, and the rule by which a result counts as slower than it.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "benchmark/result.h"

namespace softvox::bench {

/// What separate runs of one program differ by, beyond the noise that each can see in itself.
inline constexpr double kDefaultTolerance = 0.10;

class Baseline {
 public:
  /// From the text of json_of(). Throws an Error for anything else.
  explicit Baseline(std::string_view json);

  const std::string& cpu() const { return cpu_; }

  /// A slowdown is a change beyond `tolerance` and the noise of both runs together, that starving does not explain.
  /// `cpu` is as in Host.
  Comparison compare(const Result& result, const std::string& cpu, double tolerance) const;

 private:
  struct Entry {
    std::string inputs;
    glm::ivec2 size;
    std::string isa;
    int threads;
    double best_ms;
    std::optional<double> noise;
    std::string hash;
  };

  std::string cpu_;
  int render_version_ = 0;
  std::vector<Entry> entries_;
};

/// Errors name the file.
Baseline read_baseline(const std::filesystem::path& path);

}  // namespace softvox::bench
