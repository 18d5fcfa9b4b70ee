// An earlier run, read back from its JSON.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "benchmark/host.h"
#include "benchmark/result.h"

namespace softvox::bench {

/// The part of a Result by which runs are compared.
struct SavedResult {
  std::string scene;
  std::string inputs;
  glm::ivec2 size;
  std::string isa;  ///< It is text, since this build may not know it.
  int threads;
  double best_ms;
  std::optional<double> noise;
  double starved;
  std::string hash;
};

struct SavedRun {
  Host host;
  std::string version;
  int render_version = 0;
  std::string look;
  std::vector<SavedResult> results;  ///< At least one.
};

/// Reads what json_of() writes, or wrote in any release. Throws an Error for anything else.
SavedRun parse_saved_run(std::string_view json);

/// Errors name the file.
SavedRun read_saved_run(const std::filesystem::path& path);

}  // namespace softvox::bench
