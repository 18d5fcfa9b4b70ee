// What is under the land of a generated world.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "world/terrain/stack.h"

namespace softvox {

/// Veins of coal, iron, gold and gravel in the stone, and winding caves. The caves never touch water or undermine sand
/// or snow, and their deepest layers hold lava.
///
/// Where they run depends only on the random numbers, so all of it is planned first. Each stack of chunks can then be
/// shaped by itself.
class Underground {
 public:
  /// The caves start below `cave_height`.
  Underground(Random& random, const WorldSize& size, int sea_level, int cave_height);

  /// Uses up a stack's part of the plan, which frees memory for the world. Many threads may call this at once.
  void shape(Stack& stack);

 private:
  struct Ore {
    glm::vec<3, std::int16_t> cell;
    Block block;
  };

  /// A cave is a string of these. Each is a little flatter than it is wide.
  struct Ball {
    Point centre;
    double radius;

    Point radii() const { return {radius, radius * 0.8, radius}; }
    CellBox bounds() const { return {cell_at(centre - radii() + 0.5), cell_at(centre + radii() - 0.5)}; }
  };

  /// What touches one stack, in the order in which it was planned.
  struct Plan {
    std::vector<Ore> ores;
    std::vector<Ball> balls;
  };

  int plan_index(const ChunkPlace& place) const { return place.z * chunk_counts_of(size_).x + place.x; }
  std::int64_t cells_below_sea() const { return cell_count({size_.x, sea_level_, size_.z}); }
  Cell random_cell_below(Random& random, int height) const;
  void plan_veins(Random& random);
  void plan_cave(Random& random, int height);
  void hollow(Stack& stack, const Ball& ball) const;
  bool may_hollow(Stack& stack, const Cell& cell) const;

  WorldSize size_;
  int sea_level_;
  std::vector<Plan> plans_;
};

}  // namespace softvox
