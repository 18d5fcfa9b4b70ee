#include "world/terrain/highlands.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "world/terrain/columns.h"
#include "world/terrain/highland_relief.h"
#include "world/terrain/trees.h"
#include "world/terrain/underground.h"

namespace softvox {
namespace {

constexpr double kFreezing = -0.56;
constexpr double kCoolingToPeak = 1.25;  // How much colder the highest peaks are than the sea.
constexpr double kSteepestSoil = 1.25;   // Blocks up for each one along. Steeper slopes are bare rock.

/// Decides what each column is made of, and what grows on it.
class Highlands {
 public:
  Highlands(Random& random, const WorldSize& size)
      : size_(size),
        relief_(random, size),
        steepening_(std::sqrt(std::max(relief_.peak_height() / kUsualPeak, 1.0))),
        patches_(random),
        sites_(relief_.survey()) {}

  int sea_level() const { return relief_.sea_level(); }

  Column column_at(int x, int z) const {
    const Site& site = site_at(x, z);
    const double patch = patches_.at(x / 9.0, z / 9.0);
    const int top = std::clamp(sea_level() - 1 + static_cast<int>(std::floor(site.height + 0.5)),
                               std::min(1, size_.y - 1), size_.y - 1);
    const double warmth = warmth_of(site) + 0.07 * patch;
    const double slope = slope_at(x, z);
    const auto made_of = [&](Block surface, Block soil, int depth, bool frozen = false) {
      return Column{static_cast<std::int16_t>(top), static_cast<std::int16_t>(top - depth), surface, soil, frozen};
    };

    const bool frozen = warmth < kFreezing;
    if (top < sea_level() - 1) {
      const Block bed = patch > 0.3 && site.height < -3 ? Block::gravel : Block::sand;
      return made_of(bed, bed, 3, frozen && site.height > -4);
    }
    if (aridity(site.warmth + 0.05 * patch, site.moisture) > 0.5 && altitude_of(site) < 0.58 + 0.1 * patch)
      return made_of(slope > kSteepestSoil ? Block::sandstone : Block::sand, Block::sandstone, top - sea_level() + 3);
    if (frozen && slope < 1.35 + 0.5 * patch) return made_of(Block::white_cloth, Block::stone, 1, true);
    if (slope > kSteepestSoil + 0.4 * patch || altitude_of(site) > 0.55 + 0.2 * patch)
      return made_of(Block::stone, Block::stone, 1);
    if (site.height < 0.7 + 1.5 * patch && site.moisture < 0.35) return made_of(Block::sand, Block::sand, 3);
    return made_of(Block::grass, Block::dirt, 3);
  }

  void plant(World& world, Random& random, int x, int z) const {
    const Cell lit(x, world.light_level(x, z), z);
    if (world.at(lit) == Block::dirt) world.set(lit, Block::grass);  // A cave has laid it bare.
    constexpr double kDensestGrowth = 0.1;  // Nothing is likelier than this, so most columns need no more work.
    const double draw = random.uniform();
    if (draw >= kDensestGrowth) return;
    const Column column = column_at(x, z);
    const Cell root(x, column.top + 1, z);
    const Block cover = column.frozen ? Block::snow : Block::air;
    if (world.at(root) != cover || world.at({x, column.top, z}) != column.surface) return;
    if (column.surface != Block::grass && column.surface != Block::white_cloth) return;

    const Site& site = site_at(x, z);
    const double warmth = warmth_of(site);
    const double trees = (0.0012 + 0.04 * ramp(site.moisture - 0.3 * std::min(warmth, 0.0), 0, 0.5)) *
                         (1 - ramp(altitude_of(site), 0.35, 0.55));
    if (draw < trees) {
      const bool is_conifer = warmth + random.uniform(-0.15, 0.15) < -0.25;
      for (const BlockChange& change : is_conifer ? plan_conifer(world, random, root) : plan_tree(world, random, root))
        world.set(change.cell, change.block);
    } else if (!column.frozen && world.is_lit({x, column.top, z})) {
      const double meadow = patches_.at(x / 21.0, z / 21.0);
      const double flowers = 0.002 + 0.055 * ramp(std::abs(meadow), 0.3, 0.6) * (1 - ramp(site.moisture, 0, 0.4));
      if (draw < trees + 0.003)
        world.set(root, site.moisture > 0.5 ? Block::brown_mushroom : Block::bush);
      else if (draw < trees + 0.003 + flowers)
        world.set(root, meadow > 0 ? Block::dandelion : Block::rose);
    }
  }

 private:
  const Site& site_at(int x, int z) const {
    return sites_[static_cast<std::size_t>(std::clamp(z, 0, size_.z - 1)) * size_.x + std::clamp(x, 0, size_.x - 1)];
  }

  /// From 0 at the sea to 1 on the highest peaks.
  double altitude_of(const Site& site) const {
    return std::max(0.0, site.height / std::max(relief_.peak_height(), 1.0));
  }

  /// Even a desert's mountains have snow at the top, since the climate counts for less higher up.
  double warmth_of(const Site& site) const {
    const double altitude = altitude_of(site);
    return site.warmth * (1 - altitude) - kCoolingToPeak * altitude * std::min(1.0, 0.3 + altitude);
  }

  double slope_at(int x, int z) const {
    const double along_x = site_at(x + 1, z).height - site_at(x - 1, z).height;
    const double along_z = site_at(x, z + 1).height - site_at(x, z - 1).height;
    return std::sqrt(along_x * along_x + along_z * along_z) / 2 / steepening_;
  }

  WorldSize size_;
  HighlandRelief relief_;
  double steepening_;  ///< How much steeper than usual the mountains of a tall world are. Soil and snow hold as well
                       ///< there.
  Noise patches_;
  std::vector<Site> sites_;
};

}  // namespace

World generate_highlands(Random& random, const WorldSize& size) {
  const Highlands highlands(random, size);
  Underground underground(random, size, highlands.sea_level(), highlands.sea_level() - 2);
  const auto columns_from = [&](const Cell& first) {
    return plot_of([&](int x, int z) { return highlands.column_at(first.x + x, first.z + z); });
  };
  World world = world_of_columns(size, highlands.sea_level(), columns_from, &underground);
  for (int z = 0; z < size.z; ++z)
    for (int x = 0; x < size.x; ++x) highlands.plant(world, random, x, z);
  return world;
}

}  // namespace softvox
