#include "world/terrain/underground.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/face.h"
#include "base/pose.h"

namespace softvox {
namespace {

constexpr int kCellsPerCave = 48000;  // There is one cave for this many cells below sea level.
constexpr int kLavaLevel = 4;         // Caves hold lava below this y.

}  // namespace

Underground::Underground(Random& random, const WorldSize& size, int sea_level, int cave_height)
    : size_(size), sea_level_(sea_level), plans_(cell_count(chunk_counts_of({size.x, 1, size.z}))) {
  plan_veins(random);
  for (std::int64_t count = cells_below_sea() / kCellsPerCave; count > 0; --count) plan_cave(random, cave_height);
}

Cell Underground::random_cell_below(Random& random, int height) const {
  Cell cell;
  cell.x = random.below(size_.x);
  cell.y = random.below(std::max(height, 1));
  cell.z = random.below(size_.z);
  return cell;
}

void Underground::plan_veins(Random& random) {
  struct Vein {
    Block ore;
    int cells_per_vein;
    int length;
    double height;  ///< The highest y at which it starts, as a multiple of the sea's level.
  };
  const CellBox world{Cell(0), size_ - 1};
  for (const Vein& vein : {Vein{Block::coal_ore, 1500, 14, 1.5}, Vein{Block::iron_ore, 2600, 9, 1.0},
                           Vein{Block::gold_ore, 7000, 7, 0.5}, Vein{Block::gravel, 12000, 30, 1.0}}) {
    for (std::int64_t count = cells_below_sea() / vein.cells_per_vein; count > 0; --count) {
      Cell cell = random_cell_below(random, static_cast<int>(sea_level_ * vein.height));
      for (int step = 0; step < vein.length; ++step) {
        if (world.contains(cell)) plans_[plan_index(chunk_of(cell))].ores.push_back({cell, vein.ore});
        cell += normal_of(kFaces[random.below(kFaces.size())]);
      }
    }
  }
}

void Underground::plan_cave(Random& random, int height) {
  constexpr double kStride = 1.5;
  Pose digger{Point(random_cell_below(random, height))};
  digger.yaw = random.uniform(0, 360);
  const int steps = random.between(40, 110);
  const double widening = random.uniform(0.8, 2.6);
  double turn = 0;
  for (int step = 0; step < steps; ++step) {
    const double along = (step + 0.5) / steps;
    const Ball ball{digger.eye, 1.5 + widening * 4 * along * (1 - along) * random.uniform(0.6, 1)};
    if (const CellBox box = intersection(ball.bounds(), {Cell(0), size_ - 1}); !box.is_empty())
      for_each_cell(chunk_of({box.first.x, 0, box.first.z}), chunk_of({box.last.x, 0, box.last.z}),
                    [&](const ChunkPlace& place) { plans_[plan_index(place)].balls.push_back(ball); });
    digger.eye += digger.forward() * kStride;
    turn = 0.8 * turn + random.uniform(-9, 9);
    digger.yaw += turn;
    digger.pitch = 0.85 * digger.pitch + random.uniform(-14, 14) - (digger.eye.y < kLavaLevel ? 6 : 0);
  }
}

void Underground::shape(Stack& stack) {
  const Plan plan = std::move(plans_[plan_index(chunk_of(stack.bounds().first))]);
  for (const Ore& ore : plan.ores)
    if (ore.cell.y <= stack.bounds().last.y && stack.at(ore.cell) == Block::stone) stack.at(ore.cell) = ore.block;
  for (const Ball& ball : plan.balls) hollow(stack, ball);
}

void Underground::hollow(Stack& stack, const Ball& ball) const {
  const CellBox within_rim{Cell(1), size_ - 2};
  const CellBox box = intersection(intersection(ball.bounds(), stack.bounds()), within_rim);
  const auto squared_offsets = [&](int axis) {
    std::array<double, kChunkSide> squares;  // No ball is wider than this.
    for (int at = 0; at < box.size()[axis]; ++at) {
      const double offset = (box.first[axis] + at + 0.5 - ball.centre[axis]) / ball.radii()[axis];
      squares[at] = offset * offset;
    }
    return squares;
  };
  const std::array squares{squared_offsets(0), squared_offsets(1), squared_offsets(2)};
  for_each_cell(Cell(0), {0, box.size().y - 1, box.size().z - 1}, [&](const Cell& offset) {
    // Most of the ball is hollow already. Finding the rest with no branch is much faster than testing each cell.
    const Cell start = box.first + offset;
    const Block* const row = &stack.at(start);
    unsigned solid = 0;
    for (int x = 0; x < box.size().x; ++x) {
      const bool is_inside = squares[0][x] + squares[1][offset.y] + squares[2][offset.z] < 1;
      solid |= (static_cast<unsigned>(is_inside) & static_cast<unsigned>(row[x] != Block::air)) << x;
    }
    for (; solid != 0; solid &= solid - 1)
      if (const Cell cell = start + Cell(std::countr_zero(solid), 0, 0); may_hollow(stack, cell))
        stack.at(cell) = cell.y < kLavaLevel ? Block::still_lava : Block::air;
  });
}

// Caves neither remove water nor leave air below the lava's level. So the columns tell all that matters of the cells at
// the sides, even of those in other stacks.
bool Underground::may_hollow(Stack& stack, const Cell& cell) const {
  const Block block = stack.at(cell);
  if (block == Block::still_water || block == Block::still_lava) return false;
  const Block above = cell.y < stack.bounds().last.y ? stack.at(cell + Cell(0, 1, 0)) : Block::air;
  if (above == Block::still_water || above == Block::sand || above == Block::gravel || above == Block::snow)
    return false;
  const auto leaks = [&](int dx, int dz) {
    const Column& beside = stack.column(cell.x + dx, cell.z + dz);
    return beside.has_water_at(cell.y, sea_level_) || (cell.y < kLavaLevel && cell.y >= beside.height(sea_level_));
  };
  return stack.at(cell - Cell(0, 1, 0)) != Block::still_water && !leaks(-1, 0) && !leaks(1, 0) && !leaks(0, -1) &&
         !leaks(0, 1);
}

}  // namespace softvox
