#include "benchmark/result.h"

#include <algorithm>
#include <array>

#include "benchmark/columns.h"

namespace softvox::bench {

const Result& first_of_sweep(const std::vector<Result>& results, const Result& result) {
  return *std::find_if(results.begin(), results.end(), [&](const Result& other) {
    return other.inputs == result.inputs && other.setting.size == result.setting.size;
  });
}

double speed_up_in(const std::vector<Result>& results, const Result& result) {
  return first_of_sweep(results, result).measured.summary.best / result.measured.summary.best;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 5> kNames{"unmatched", "too noisy", "faster", "same", "slower"};
  return kNames[static_cast<int>(verdict)];
}

std::string size_text(const glm::ivec2& size) { return fmt::format("{}x{}", size.x, size.y); }

std::string isa_and_threads_text(std::string_view isa, int threads) {
  return fmt::format("{}, {} thread{}", printable(isa), threads, threads == 1 ? "" : "s");
}

std::string label_of(const std::string& scene, const Setting& setting) {
  return fmt::format("{}, {}, {}", printable(scene), size_text(setting.size),
                     isa_and_threads_text(raster::name_of(setting.isa), setting.threads));
}

}  // namespace softvox::bench
