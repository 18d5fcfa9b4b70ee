#include "world/terrain/underground.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/pose.h"

namespace softvox {
namespace {

constexpr int kCellsPerCave = 48000;  // There is one cave for this many cells below sea level.
constexpr int kLavaLevel = 4;         // Caves hold lava below this y.

std::int64_t cells_below_sea(const World& world) {
  return cell_count({world.size().x, world.environment().sea_level, world.size().z});
}

Cell random_cell_below(const World& world, Random& random, int height) {
  Cell cell;
  cell.x = random.below(world.size().x);
  cell.y = random.below(std::max(height, 1));
  cell.z = random.below(world.size().z);
  return cell;
}

bool may_hollow(const World& world, const Cell& cell) {
  const Block block = world.at(cell);
  if (block == Block::air || block == Block::bedrock || world.kinds()[block].liquid != Liquid::none) return false;
  if (!world.contains(cell - 1) || !world.contains(cell + 1)) return false;
#pragma GCC unroll 6
  for (const Face face : kFaces) {
    const Cell beside = cell + normal_of(face);
    const Block neighbour = world.chunk(chunk_of(beside)).at(Chunk::index(beside));
    const bool would_fall =
        face == Face::plus_y && (neighbour == Block::sand || neighbour == Block::gravel || neighbour == Block::snow);
    const bool would_spill = cell.y < kLavaLevel && neighbour == Block::air && face != Face::plus_y;
    if (neighbour == Block::still_water || would_fall || would_spill) return false;
  }
  return true;
}

/// Hollows out a ball that is a little flatter than it is wide.
void hollow(World& world, const Point& centre, double radius) {
  const Point radii(radius, radius * 0.8, radius);
  const CellBox box = intersection({cell_at(centre - radii + 0.5), cell_at(centre + radii - 0.5)}, world.bounds());
  const auto squared_offset = [&](int axis, int at) {
    const double offset = (at + 0.5 - centre[axis]) / radii[axis];
    return offset * offset;
  };
  std::array<double, kChunkSide> along_x;  // No ball is wider than this.
  for (int x = box.first.x; x <= box.last.x; ++x) along_x[x - box.first.x] = squared_offset(0, x);
  for_each_cell(box.first, {box.first.x, box.last.y, box.last.z}, [&](Cell cell) {
    const double along_y = squared_offset(1, cell.y);
    const double along_z = squared_offset(2, cell.z);
    // Most of the ball is hollow already. Finding the rest with no branch is much faster than testing each cell.
    unsigned solid = 0;
    for (int at = 0; at < box.size().x; ++at) {
      const Cell tested = cell + Cell(at, 0, 0);
      const bool is_filled = world.chunk(chunk_of(tested)).at(Chunk::index(tested)) != Block::air;
      solid |= (static_cast<unsigned>(along_x[at] + along_y + along_z < 1) & static_cast<unsigned>(is_filled)) << at;
    }
    for (; solid != 0; solid &= solid - 1) {
      cell.x = box.first.x + std::countr_zero(solid);
      if (may_hollow(world, cell)) world.set(cell, cell.y < kLavaLevel ? Block::still_lava : Block::air);
    }
  });
}

void dig_tunnel(World& world, Random& random, int height) {
  constexpr double kStride = 1.5;
  Pose digger{Point(random_cell_below(world, random, height))};
  digger.yaw = random.uniform(0, 360);
  const int steps = random.between(40, 110);
  const double widening = random.uniform(0.8, 2.6);
  double turn = 0;
  for (int step = 0; step < steps; ++step) {
    const double along = (step + 0.5) / steps;
    hollow(world, digger.eye, 1.5 + widening * 4 * along * (1 - along) * random.uniform(0.6, 1));
    digger.eye += digger.forward() * kStride;
    turn = 0.8 * turn + random.uniform(-9, 9);
    digger.yaw += turn;
    digger.pitch = 0.85 * digger.pitch + random.uniform(-14, 14) - (digger.eye.y < kLavaLevel ? 6 : 0);
  }
}

}  // namespace

void lay_ores(World& world, Random& random) {
  struct Vein {
    Block ore;
    int cells_per_vein;
    int length;
    double height;  ///< The highest y at which it starts, as a multiple of the sea's level.
  };
  for (const Vein& vein : {Vein{Block::coal_ore, 1500, 14, 1.5}, Vein{Block::iron_ore, 2600, 9, 1.0},
                           Vein{Block::gold_ore, 7000, 7, 0.5}, Vein{Block::gravel, 12000, 30, 1.0}}) {
    for (std::int64_t count = cells_below_sea(world) / vein.cells_per_vein; count > 0; --count) {
      Cell cell = random_cell_below(world, random, static_cast<int>(world.environment().sea_level * vein.height));
      for (int step = 0; step < vein.length; ++step) {
        if (world.at(cell) == Block::stone) world.set(cell, vein.ore);
        cell += normal_of(kFaces[random.below(kFaces.size())]);
      }
    }
  }
}

void carve_caves(World& world, Random& random, int height) {
  for (std::int64_t count = cells_below_sea(world) / kCellsPerCave; count > 0; --count)
    dig_tunnel(world, random, height);
}

}  // namespace softvox
