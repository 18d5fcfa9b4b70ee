#include "light/light_colours.h"

#include <algorithm>
#include <bit>

namespace softvox {
namespace {

/// The light out of doors, or in a studio.
struct Daylight {
  glm::vec3 from_above;  ///< The sky's light on a face that is turned up.
  glm::vec3 from_below;  ///< What the ground throws back on one that is turned down. Sides get some of each.
  glm::vec3 sun;
  float least_sky;
  float odd_top_share;
};

const Daylight kOutdoors{{0.64F, 0.72F, 0.87F}, {0.60F, 0.56F, 0.50F}, {0.54F, 0.42F, 0.18F}, 0.17F, 0.88F};

// A model's voxels are small, so its rooms are deeper than the sky's light spreads. They must not turn black.
const Daylight kStudio{{0.66F, 0.69F, 0.76F}, {0.52F, 0.50F, 0.48F}, {0.50F, 0.45F, 0.34F}, 0.60F, 1};

// By index_of(Face). The sides differ, so that an edge in the shade still shows.
constexpr std::array kShareFromAbove{0.55F, 0.55F, 0.0F, 1.0F, 0.65F, 0.65F};
constexpr std::array kSkyStrengths{0.88F, 0.88F, 1.0F, 1.0F, 1.0F, 1.0F};
constexpr std::array kBlockLightStrengths{0.85F, 0.85F, 0.8F, 1.0F, 0.93F, 0.93F};
constexpr std::array kSunStrengths{0.76F, 1.0F, 0.88F};  // By axis.

constexpr std::array kUnoccludedShares{1.0F, 0.80F, 0.64F, 0.52F, 0.52F};  // By the number of occluders at a corner.
constexpr float kBrightestBlockLight = 1.65F;

glm::vec3 shares_of(Pixel pixel) { return glm::vec3(red_of(pixel), green_of(pixel), blue_of(pixel)) / 255.0F; }

Pixel light_pixel(const glm::vec3& light) {
  const glm::ivec3 bytes(glm::min(light * 128.0F + 0.5F, 255.0F));
  return make_pixel(bytes.x, bytes.y, bytes.z);
}

}  // namespace

LightColours::LightColours(const Environment& environment) {
  const Daylight& daylight = environment.surroundings == Surroundings::backdrop ? kStudio : kOutdoors;
  // A file's colours stand for the classic look's, in which the sun gives 1 and a shadow 0.6.
  const glm::vec3 sun_tint = environment.sunlight ? shares_of(*environment.sunlight) : glm::vec3(1);
  const glm::vec3 sky_tint = environment.shadow ? shares_of(*environment.shadow) / 0.6F : sun_tint;
  for (std::size_t face = 0; face < sky_by_face_.size(); ++face)
    sky_by_face_[face] =
        glm::mix(daylight.from_below, daylight.from_above, kShareFromAbove[face]) * kSkyStrengths[face] * sky_tint;
  least_sky_ = daylight.least_sky;
  odd_top_share_ = daylight.odd_top_share;
  const glm::vec3 in_sun = (daylight.from_above + daylight.sun) * sun_tint;
  const glm::vec3 sun = glm::max(in_sun - daylight.from_above * sky_tint, 0.0F);
  for (int axis = 0; axis < 3; ++axis) sunlight_[axis] = light_pixel(sun * kSunStrengths[axis]);
}

// Each lane of a vector is one corner.
std::array<Pixel, 4> LightColours::at_corners(Face face, const std::array<LightSum, 4>& sums, bool is_odd_top) const {
  using Floats = float __attribute__((vector_size(16)));
  using Ints = std::int32_t __attribute__((vector_size(16)));
  const auto each = [&](const auto& field) {
    return __builtin_convertvector((Ints{field(sums[0]), field(sums[1]), field(sums[2]), field(sums[3])}), Floats);
  };
  const Floats per_level = 1.0F / each([](LightSum sum) { return LightLevels::kFull * std::max(sum.open_cells(), 1); });
  const Floats sky = each([](LightSum sum) { return sum.sky(); }) * per_level;
  const Floats sky_share =
      (least_sky_ + (1 - least_sky_) * sky * (0.4F + 0.6F * sky)) * (is_odd_top ? odd_top_share_ : 1);
  // An eye that is used to daylight hardly sees a torch's light.
  const Floats strength = kBrightestBlockLight * kBlockLightStrengths[index_of(face)] * (1 - 0.7F * sky * sky);
  const auto unoccluded = [&](int corner) { return kUnoccludedShares[sums[corner].occluders()]; };
  const Floats shares{unoccluded(0), unoccluded(1), unoccluded(2), unoccluded(3)};
  Ints pixels = Ints{} + 255;
#pragma GCC unroll 3
  for (int channel = 0; channel < 3; ++channel) {
    const Floats blocks = each([&](LightSum sum) { return static_cast<int>(sum.of_blocks()[channel]); }) * per_level;
    const Floats light =
        (sky_by_face_[index_of(face)][channel] * sky_share + blocks * blocks * strength) * shares * 128.0F + 0.5F;
    pixels = pixels << 8 | __builtin_convertvector(light < 255.0F ? light : 255.0F, Ints);
  }
  return std::bit_cast<std::array<Pixel, 4>>(pixels);
}

}  // namespace softvox
