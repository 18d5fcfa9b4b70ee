#pragma once

#include <optional>
#include <string>

#include "benchmark/measure.h"

namespace softvox::bench {

enum class Verdict : std::uint8_t {
  unmatched,  ///< The baseline has no time for these inputs in this setting on this model of CPU.
  too_noisy,  ///< It changed by more than the tolerance, but noise or other programs may be the whole cause.
  faster,
  same,
  slower,
};

/// How a result compares with its baseline.
struct Comparison {
  Verdict verdict = Verdict::unmatched;
  double baseline_ms = 0;
  double change = 0;   ///< The rise of Summary::best, as a share of the baseline's. Positive is slower.
  double allowed = 0;  ///< The largest change that is no slowdown.
  /// It is unset if the baseline has no hash for these inputs at this size and render version.
  std::optional<bool> same_pictures;
};

/// What was measured for one scene in one setting.
struct Result {
  std::string scene;
  int scene_version = 0;
  std::string inputs;            ///< From hash_of_inputs().
  std::int64_t world_quads = 0;  ///< Faces and crosses in the whole mesh.
  Setting setting;
  Measurement measured;
  std::optional<Comparison> comparison{};

  double serial_share() const { return measured.stages.serial() / measured.summary.best; }
};

/// A result gets a warning if its threads waited for a CPU for more than this share of their time.
inline constexpr double kStarvedWarningShare = 0.1;

/// The first of `results` that draws the same pictures as `result`, which is one of them.
const Result& first_of_sweep(const std::vector<Result>& results, const Result& result);

/// How many times as fast `result` is as first_of_sweep().
double speed_up_in(const std::vector<Result>& results, const Result& result);

std::string_view name_of(Verdict verdict);

/// Such as "854x480".
std::string size_text(const glm::ivec2& size);

/// Such as "avx2, 4 threads".
std::string isa_and_threads_text(std::string_view isa, int threads);

/// Such as "walk, 854x480, avx2, 4 threads".
std::string label_of(const std::string& scene, const Setting& setting);

}  // namespace softvox::bench
