#pragma once

#include "game/blocks/physics.h"

namespace softvox {

/// All that the rules work on during one tick. It only refers to the parts of a Game.
struct TickContext {
  const World& world;
  const BlockRoles& roles;
  GameState& state;
  Events& events;
  Editor& editor;
  BlockPhysics& physics;

  void make_sound(Sound::Kind kind, const Cell& cell, Block block) const {
    events.sounds.push_back({kind, Point(cell) + 0.5, block});
  }

  /// Whether a cell is the bedrock under a world that stands in a sea, which neither hands nor blasts can break.
  bool is_floor(const Cell& cell) const {
    if (state.is_remote) return false;
    return cell.y == 0 && world.at(cell) == Block::bedrock && world.environment().surroundings == Surroundings::sea;
  }
};

}  // namespace softvox
