#include "world/spawn.h"

#include <algorithm>
#include <cstdlib>

#include "base/pose.h"
#include "world/pick.h"

namespace softvox {
namespace {

constexpr double kLookoutHeight = 1.6;
constexpr double kViewReach = 48;
constexpr double kSpawnPitch = 8;
constexpr int kHeadings = 8;
constexpr int kCandidatesPerSide = 17;

/// The highest cell of a column that is solid or liquid, or the one under the world.
Cell column_top(const World& world, int x, int z) {
  Cell cell(x, world.size().y - 1, z);
  while (cell.y >= 0 && !world.kind_at(cell).solid && world.kind_at(cell).liquid == Liquid::none) --cell.y;
  return cell;
}

Point standing_on(const World& world, const Cell& ground) {
  return Point(ground) + Point(0.5, world.kind_at(ground).box.high.y, 0.5);
}

bool is_meadow(const World& world, int x, int z) {
  const int y = world.light_level(x, z);
  bool meadow = true;
  for_each_cell({x - 2, y, z - 2}, {x + 2, y, z + 2}, [&](Cell ground) {
    ground.y = world.column_light(ground.x, ground.z).canopy;
    meadow = meadow && std::abs(ground.y - y) <= 1 && world.at(ground) == Block::grass;
  });
  return meadow;
}

/// Rates the mountains ahead, from 0 to 1. The best are far enough away to be seen whole, with low land before them.
double skyline(const World& world, const Point& feet, double yaw) {
  constexpr double kBestRise = 0.27;  // Blocks up for each one along.
  constexpr int kForeground = 56;
  double near_rise = 0;
  double far_rise = 0;
  for (const double turn : {-25.0, 0.0, 25.0}) {
    const Point forward = Pose{.yaw = yaw + turn}.forward();
    for (int distance = 8; distance <= 320; distance += 8) {
      const Cell ahead = cell_at(feet + forward * static_cast<double>(distance));
      double& rise = distance < kForeground ? near_rise : far_rise;
      rise = std::max(rise, (world.column_light(ahead.x, ahead.z).canopy - feet.y) / distance);
    }
  }
  return std::max(0.0, 1 - (std::abs(far_rise - kBestRise) + near_rise / 2) / kBestRise);
}

/// Rates how far one sees over a fan of directions, from 0 to 1. Half of the rating is the average, and half is the
/// worst direction. A view past the edge of the world counts as half as far.
double openness(const World& world, const Point& feet, double yaw) {
  double sum = 0;
  double worst = 1;
  for (const double turn : {-36.0, -18.0, 0.0, 18.0, 36.0}) {
    const Pose pose{feet + Point(0, kLookoutHeight, 0), yaw + turn, kSpawnPitch};
    const std::optional<Pick> hit = pick_block(world, pose.eye, pose.forward(), kViewReach);
    const Cell ahead = cell_at(pose.eye + pose.forward() * (2 * kViewReach));
    const bool sees_void = !world.contains({ahead.x, 0, ahead.z});
    const double seen = (hit ? hit->distance / kViewReach : 1) * (sees_void ? 0.5 : 1);
    sum += seen / 5;
    worst = std::min(worst, seen);
  }
  return (sum + worst) / 2;
}

/// No openness() in a world of this size is higher. In a small one, such as a model, every view goes past the edge.
double most_openness(const WorldSize& size) {
  constexpr double kLeastLevelReach = 1.9 * kViewReach;  // Of twice the reach, at the spawn's pitch.
  return glm::length(glm::dvec2(size.x, size.z)) < kLeastLevelReach ? 0.5 : 1;
}

}  // namespace

std::optional<Point> dry_land_at(const World& world, int x, int z) {
  const Cell top = column_top(world, x, z);
  if (!world.kind_at(top).solid || world.at(top) == Block::leaves) return std::nullopt;
  return standing_on(world, top);
}

Spawn find_spawn(const World& world, bool scenic) {
  const WorldSize size = world.size();
  std::optional<Spawn> best;
  double best_score = 0;
  const double most_score = most_openness(size) + (scenic ? 1 : 0);
  const auto consider = [&](int x, int z) {
    const std::optional<Point> feet = dry_land_at(world, x, z);
    if (!feet) return;
    double penalty = glm::length(glm::dvec2(feet->x / size.x, feet->z / size.z) - 0.5);
    if (scenic && !is_meadow(world, x, z)) penalty += 3;
    for (int heading = 0; heading < kHeadings && (!best || most_score - penalty > best_score); ++heading) {
      const double yaw = (heading + 0.5) * 360 / kHeadings;  // Blocks look best at an angle.
      const double score = openness(world, *feet, yaw) + (scenic ? skyline(world, *feet, yaw) : 0) - penalty;
      if (best && score <= best_score) continue;
      best = Spawn{*feet, yaw, kSpawnPitch};
      best_score = score;
    }
  };
  consider(size.x / 2, size.z / 2);
  for (int row = 0; row < kCandidatesPerSide; ++row)
    for (int column = 0; column < kCandidatesPerSide; ++column)
      consider((2 * column + 1) * size.x / (2 * kCandidatesPerSide), (2 * row + 1) * size.z / (2 * kCandidatesPerSide));
  for (int z = 0; z < size.z && !best; ++z)
    for (int x = 0; x < size.x && !best; ++x)
      if (world.kind_at({x, world.light_level(x, z), z}).solid) consider(x, z);
  return best.value_or(Spawn{standing_on(world, column_top(world, size.x / 2, size.z / 2)), 0, kSpawnPitch});
}

}  // namespace softvox
