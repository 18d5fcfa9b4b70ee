#include <cstdlib>

#include "reference/oracle/sight.h"

namespace softvox::oracle {
namespace {

/// Unbounded integers, where the kernel lets its words wrap.
using Wide = std::int64_t;

Wide zigzag(Wide at, int period_in_blocks) {
  const Wide period = Wide{period_in_blocks} * kFixedOne;
  return std::abs((at & (period - 1)) - period / 2);
}

Wide phase_of(const Setting& setting) { return static_cast<Wide>(setting.frame.water.phase * (1 << 24)); }
Wide from_origin(const Ray& ray, int axis, int place) {
  return static_cast<Wide>(std::floor(ray.lens.eye[axis])) * kFixedOne + place;
}

}  // namespace

glm::ivec2 rippled(const Setting& setting, const Ray& ray, const glm::ivec2& place) {
  const Wide phase = phase_of(setting);
  return {place.x + zigzag(from_origin(ray, 2, place.y) + phase / 8, 2) / 8 + phase / 64,
          place.y + zigzag(from_origin(ray, 0, place.x) - phase / 16, 2) / 8 + phase / 128};
}

float swell_at(const Setting& setting, const Ray& ray, const glm::ivec2& place) {
  const Wide phase = phase_of(setting);
  const Wide x = from_origin(ray, 0, place.x) & -Wide{kFixedOne / 4};
  const Wide z = from_origin(ray, 2, place.y) & -Wide{kFixedOne / 4};
  const Wide bend = zigzag(2 * x - z + phase / 8, 32);
  return static_cast<float>(zigzag(x + 3 * z + bend + phase / 2, 16) + zigzag(z - 2 * x + bend / 2 - phase / 4, 16)) /
         (16 * kFixedOne);
}

}  // namespace softvox::oracle
