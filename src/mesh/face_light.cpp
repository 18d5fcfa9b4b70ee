#include "mesh/face_light.h"

namespace softvox {
namespace {

using raster::Surface;

// In percent, so that levels are worked out in integers. The sun stands towards +x and +z.
constexpr std::array kSmoothFaceShades{72, 90, 66, 100, 77, 84};
constexpr std::array kOcclusionShades{100, 84, 71, 60, 60};  // By the number of cells at a corner that cast shade.
constexpr int kShadeWithoutSun = 56;
constexpr int kFullSun = 4;
constexpr int kSunUnderFoliage = 1;

/// What one cell, or the sum of some, gives to a corner. Each count has a byte of the word.
constexpr int kShading = 1;
constexpr int kOpen = 1 << 8;
constexpr int kSun = 1 << 16;

int sun_at(const Neighbourhood& around, const Cell& cell) {
  if (around.is_above_canopy(cell) || around.is_model()) return kFullSun;
  return around.is_lit(cell) ? kSunUnderFoliage : 0;
}

int share_of(const Neighbourhood& around, const Cell& cell, bool with_shade) {
  const BlockForm& form = around.form(cell);
  const int shading = with_shade && form.casts_shade ? kShading : 0;
  if (form.bright) return kOpen + kFullSun * kSun;
  if (form.opaque_cube) return shading;
  const int sun = form.liquid == Liquid::water ? kFullSun : sun_at(around, cell);  // Water dims its own depths.
  return shading + kOpen + sun * kSun;
}

constexpr int level_of(int face_shade, int shading, int open, int sun) {
  const int sunlight = kShadeWithoutSun + (open == 0 ? 0 : (100 - kShadeWithoutSun) * sun / (kFullSun * open));
  return (Surface::kSunLevel * face_shade * kOcclusionShades[shading] * sunlight + 500'000) / 1'000'000;
}

}  // namespace

Surface smooth_surface(const Neighbourhood& around, const BlockForm& form, const Cell& cell, Face face) {
  std::array<int, 4> levels{Surface::kSunLevel, Surface::kSunLevel, Surface::kSunLevel, Surface::kSunLevel};
  if (!form.bright) {
    const bool with_shade = form.blend != raster::Blend::translucent;
    const Cell front = cell + normal_of(face);
    const Cell u = normal_of(face_along(raster::u_axis(axis_of(face)), true));
    const Cell v = normal_of(face_along(raster::v_axis(axis_of(face)), true));
    const int middle = share_of(around, front, with_shade);
    const std::array beside_u{share_of(around, front - u, with_shade), share_of(around, front + u, with_shade)};
    const std::array beside_v{share_of(around, front - v, with_shade), share_of(around, front + v, with_shade)};
    for (int corner = 0; corner < 4; ++corner) {
      const int sides = beside_u[corner & 1] + beside_v[corner >> 1];
      // Two walls that meet hide the cell behind their corner, so no light leaks through the joint.
      const Cell diagonal = front + u * (2 * (corner & 1) - 1) + v * ((corner & 2) - 1);
      const int sum = middle + sides + (sides < kOpen ? sides / 2 : share_of(around, diagonal, with_shade));
      levels[corner] = level_of(kSmoothFaceShades[index_of(face)], sum % kOpen, sum % kSun / kOpen, sum / kSun);
    }
  }
  const Surface surface = Surface::smooth(form.tiles[index_of(face)], levels);
  return form.liquid == Liquid::water && form.blend == raster::Blend::translucent ? surface.as_water() : surface;
}

Surface cross_surface(const Neighbourhood& around, const Cell& cell, Look look) {
  const BlockForm& form = around.form(cell);
  const int tile = form.tiles[index_of(Face::plus_x)];
  const bool lit = form.bright || around.is_lit(cell);
  if (look == Look::classic) return Surface::flat(tile, 1, lit ? raster::Exposure::sun : raster::Exposure::shadow);
  const int level = level_of(100, 0, 1, form.bright ? kFullSun : sun_at(around, cell));
  return Surface::smooth(tile, {level, level, level, level});
}

}  // namespace softvox
