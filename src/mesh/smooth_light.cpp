#include "mesh/smooth_light.h"

namespace softvox {
namespace {

// In percent, so that levels are worked out in integers. The sun stands towards +x and +z.
constexpr std::array kSmoothFaceShades{72, 90, 66, 100, 77, 84};
constexpr std::array kOcclusionShades{100, 84, 71, 60, 60};  // By the number of cells at a corner that cast shade.
constexpr int kShadeWithoutSun = 56;

}  // namespace

constexpr SmoothLight::LevelTable SmoothLight::make_levels() {
  LevelTable table{};
  for (std::size_t face = 0; face < table.size(); ++face)
    for (int open = 0; open <= 4; ++open)
      for (int sun = 0; sun <= open * kFullSun; sun += kQuarterSun)
        for (int shading = 0; shading <= 4; ++shading) {
          const int sunlight = kShadeWithoutSun + (open == 0 ? 0 : (100 - kShadeWithoutSun) * sun / (kFullSun * open));
          const int millionths = kSmoothFaceShades[face] * kOcclusionShades[shading] * sunlight;
          table[face][sun + open * kOpen + shading * kShading] =
              static_cast<std::uint8_t>((raster::Surface::kSunLevel * millionths + 500'000) / 1'000'000);
        }
  return table;
}

constinit const SmoothLight::LevelTable SmoothLight::kLevels = make_levels();

SmoothLight::SmoothLight(const Neighbourhood& around, bool is_model) {
  // What a block gives anywhere. Water counts as sunlit, since it dims its own depths.
  const auto own_share = [](const BlockForm& form) {
    if (form.bright || form.liquid == Liquid::water) return kOpen + kFullSun;
    return (form.casts_shade ? kShading : 0) + (form.opaque_cube ? 0 : kOpen);
  };
  std::array<Share, kSide> own{};
  for (int y = -1; y <= kChunkSide; ++y)
    for (int z = -1; z <= kChunkSide; ++z) {
      if (!around.repeats_last_row(y, z))
        for (int x = 0; x < kSide; ++x) own[x] = static_cast<Share>(own_share(around.form({x - 1, y, z})));
      const int world_y = around.first_y() + y;
      const auto height = static_cast<std::int16_t>(world_y < 0 || is_model ? kMaxWorldSide : world_y);
      Share* row = &shares_[index({-1, y, z})];
      for (int x = 0; x < kSide; ++x) {
        const ColumnLight column = around.column(x - 1, z);
        const int sun = height >= column.canopy ? kFullSun : height >= column.blocker ? kQuarterSun : 0;
        row[x] = static_cast<Share>(own[x] | (own[x] >= kOpen && own[x] < kQuarterSun ? sun : 0));
      }
    }
}

raster::Surface SmoothLight::on_cross(const BlockForm& form, const Cell& cell) const {
  const int level = kLevels[index_of(Face::plus_y)][shares_[index(cell)]];
  return raster::Surface::smooth(form.tiles[index_of(Face::plus_x)], {level, level, level, level});
}

}  // namespace softvox
