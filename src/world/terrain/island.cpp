#include "world/terrain/island.h"

#include <algorithm>

#include "world/noise.h"
#include "world/terrain/columns.h"
#include "world/terrain/underground.h"
#include "world/terrain/vegetation.h"

namespace softvox {
namespace {

class Relief {
 public:
  Relief(Random& random, const WorldSize& size)
      : size_(size), land_(random), hills_(random), plateaus_(random), cliffs_(random), shores_(random) {}

  int sea_level() const { return size_.y / 2; }

  Plot<Column> columns_from(const Cell& first) const {
    const Plot<double> land = land_.fractal(first, 92, 4);
    const Plot<double> hills = hills_.fractal(first, 50, 3);
    const Plot<double> plateaus = plateaus_.fractal(first, 66, 3);
    const Plot<double> shores = shores_.fractal(first, 23, 1);
    return plot_of([&](int x, int z) {
      return column_of(elevation(first.x + x, first.z + z, land[z][x], hills[z][x], plateaus[z][x]), shores[z][x]);
    });
  }

 private:
  static constexpr int kTallestRelief = 128;  // Higher worlds get more rock and sky, not steeper hills.

  Column column_of(double elevation, double shore) const {
    const double above_sea = elevation * std::min(size_.y, kTallestRelief) / kDefaultWorldSize.y;
    const int top = std::clamp(sea_level() - 1 + static_cast<int>(std::floor(above_sea + 0.5)), 0, size_.y - 1);
    const int soil_depth = shore > 0 ? 3 : 2;
    Column column{static_cast<std::int16_t>(top), static_cast<std::int16_t>(top - soil_depth), Block::grass,
                  Block::dirt};
    if (above_sea < -7)
      column.surface = shore > 0.25 ? Block::gravel : shore > -0.3 ? Block::sand : Block::dirt;
    else if (top < sea_level() - 1 || above_sea < 0.9 + 1.8 * shore)
      column.surface = column.soil = Block::sand;
    return column;
  }

  /// A plateau's rim is a cliff in some places and a slope in others. Out at sea, plateaus make rocky islands.
  double plateau_at(int x, int z, double lowland, double rise) const {
    constexpr double kFoot = 0.26;
    if (rise <= kFoot) return 0;
    const double rim = 0.012 + 0.3 * ramp(cliffs_.at(x / 60.0, z / 60.0), 0, 0.45);
    return ramp(rise, kFoot, kFoot + rim) * 10 * ramp(lowland, -11, -3);
  }

  /// In blocks above the sea, for a world of the default height. The last three arguments are the column's noises.
  double elevation(int x, int z, double land, double hill, double plateau) const {
    const double inland = distance_inland(size_, std::min({64.0, size_.x / 4.0, size_.z / 4.0}), x, z);
    const double lowland = 3.8 + 12.5 * land - 17 * (1 - ramp(inland, -0.15, 1));
    const double height =
        lowland + std::max(0.0, hill + 0.1) * 13 * ramp(lowland, -1, 8) + plateau_at(x, z, lowland, plateau);
    constexpr double kSoftCeiling = 15;  // Leaves room for trees on the highest hills.
    constexpr double kOpenSeaFloor = -17;
    return glm::mix(kOpenSeaFloor, std::min(height, kSoftCeiling + (height - kSoftCeiling) * 0.45),
                    ramp(inland, 0, 0.3));
  }

  WorldSize size_;
  Noise land_;
  Noise hills_;
  Noise plateaus_;
  Noise cliffs_;
  Noise shores_;
};

}  // namespace

World generate_island(Random& random, const WorldSize& size) {
  const Relief relief(random, size);
  Underground underground(random, size, relief.sea_level(), relief.sea_level() + 6);
  World world = world_of_columns(
      size, relief.sea_level(), [&](const Cell& first) { return relief.columns_from(first); }, &underground);
  plant_vegetation(world, random);
  return world;
}

}  // namespace softvox
