#include "benchmark/result.h"

#include <array>

#include "benchmark/columns.h"

namespace softvox::bench {

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 5> kNames{"unmatched", "too noisy", "faster", "same", "slower"};
  return kNames[static_cast<int>(verdict)];
}

std::string size_text(const glm::ivec2& size) { return fmt::format("{}x{}", size.x, size.y); }

std::string label_of(const std::string& scene, const Setting& setting) {
  return fmt::format("{}, {}, {}, {} thread{}", printable(scene), size_text(setting.size), raster::name_of(setting.isa),
                     setting.threads, setting.threads == 1 ? "" : "s");
}

}  // namespace softvox::bench
