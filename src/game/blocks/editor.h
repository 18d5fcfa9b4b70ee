#pragma once

#include "game/events.h"
#include "game/game_state.h"
#include "world/world.h"

namespace softvox {

/// Why cells are changed, and on whose account.
struct Reason {
  Cause cause;
  StepId step = kNoStep;
  EntityId player = EntityId::none;
};

/// The one place where play changes a world, so that every change is reported and can be undone. It applies no rules:
/// BlockPhysics does that. It only refers to its arguments, and is made anew for each tick.
class Editor {
 public:
  Editor(World& world, GameState& state, Events& events) : world_(world), state_(state), events_(events) {}

  const World& world() const { return world_; }
  Content at(const Cell& cell) const;

  /// The last step that changed a cell, or kNoStep.
  StepId step_at(const Cell& cell) const { return state_.history.step_at(cell - state_.origin); }

  /// Returns false, and does nothing, if the cell is outside the world or already holds the content.
  bool set(Cell cell, const Content& content, const Reason& reason);

  /// Swaps the cells of a step with its records, which undoes the step or does it again.
  void swap_cells(StepId step, EntityId player);

  /// Adds the blocks outside a box to the newest step, as if it had put them there. An earlier step's flood may have
  /// run into the space that a model gained, and must come back when that space is undone and gained again.
  void claim_blocks_outside(const CellBox& box);

  /// Makes a box the whole world, so that the cell `bounds.first` becomes the origin. Everything in the game moves
  /// along. Returns the old bounds in the new coordinates.
  CellBox resize(const CellBox& bounds);

 private:
  void write(const Cell& cell, const Content& before, const Content& after, const Reason& reason);

  World& world_;
  GameState& state_;
  Events& events_;
};

}  // namespace softvox
