#pragma once

#include <utility>
#include <vector>

#include "base/random.h"
#include "game/blocks/updates.h"
#include "game/history/history.h"
#include "game/particle.h"
#include "game/player.h"
#include "game/zombie.h"
#include "world/spawn.h"

namespace softvox {

/// Everything, besides the world, on which the future of a game depends.
struct GameState {
  Tick tick = 0;  ///< How many ticks have run.
  Random random{0};
  Spawn spawn;
  std::vector<Player> players{Player{}};  ///< There is always at least one, and the first is no visitor.
  std::vector<Zombie> zombies;
  std::vector<Particle> particles;  ///< Oldest first.
  PendingUpdates pending;
  bool physics = true;  ///< Whether blocks flow, fall, grow and decay. While it is off, the pending updates wait.
  /// A server owns the world, and this game only predicts it. An edit then changes just the one cell: slabs do not
  /// stack, fire sets nothing off, and the floor can be broken. It is not saved.
  bool is_remote = false;

  /// Where the cell that was first at 0,0,0 is now. Only a model that grows moves it. A cell's *fixed* coordinates are
  /// counted from here, so they never change.
  Cell origin{0};
  CellSet staying{};  ///< The cells of still water and lava that players placed, in fixed coordinates.
  History history{};

  /// Moves everything that has a place in the world.
  void shift_by(const Cell& shift);

  /// The player must exist.
  const Player& player_with(EntityId id) const;
  Player& player_with(EntityId id) { return const_cast<Player&>(std::as_const(*this).player_with(id)); }

  /// Moves up each body that is inside a solid block, except those of players who fly through blocks.
  void make_room_for_bodies(const World& world);

  /// Whether a zombie or a player overlaps a cell, or a box. The player `ignored` does not count.
  bool has_body_in(const Cell& cell) const { return has_body_in(Box{Point(cell), Point(cell + 1)}); }
  bool has_body_in(const Box& box, EntityId ignored = EntityId::none) const;

  /// Returns the lowest y that is above every body in the column of cells from `bottom` up to `top_y`. That is
  /// `bottom.y` if the column has no body, and never more than `top_y` + 1.
  int lowest_above_bodies(const Cell& bottom, int top_y) const;

  bool operator==(const GameState&) const = default;
};

}  // namespace softvox
