#pragma once

#include <deque>
#include <vector>

#include "base/random.h"
#include "game/particle.h"
#include "game/player.h"
#include "game/zombie.h"
#include "world/spawn.h"

namespace softvox {

/// A cell whose block is to act, no sooner than the tick `due`.
struct BlockUpdate {
  Cell cell{0};
  Tick due = 0;

  bool operator==(const BlockUpdate&) const = default;
};

/// Each queue has one delay, so it is always in order of `due`.
struct PendingUpdates {
  std::deque<BlockUpdate> water;
  std::deque<BlockUpdate> lava;
  std::deque<BlockUpdate> falling;

  bool operator==(const PendingUpdates&) const = default;
};

/// Everything, besides the world, on which the future of a game depends.
struct GameState {
  Tick tick = 0;  ///< How many have run.
  Random random{0};
  Spawn spawn;
  Player player;
  std::vector<Zombie> zombies;
  std::vector<Particle> particles;  ///< Oldest first.
  PendingUpdates pending;

  /// Whether the player or a zombie overlaps the cell.
  bool has_body_in(const Cell& cell) const { return lowest_above_bodies(cell, cell.y) > cell.y; }

  /// In the column from `bottom` up to `top_y`, the lowest y that is above every body there: at most `top_y` + 1.
  int lowest_above_bodies(const Cell& bottom, int top_y) const;

  bool operator==(const GameState&) const = default;
};

}  // namespace softvox
