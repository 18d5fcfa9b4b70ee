// Carrying out what a player does. Each kind of action has a file in this folder.
#pragma once

#include <string>

#include "game/input.h"
#include "game/tick_context.h"
#include "game/visitor.h"

namespace softvox {

/// One player's part of a tick.
struct Turn : TickContext {
  Player& player;                 ///< One of the players of `state`.
  StepId visitor_step = kNoStep;  ///< For a visitor, the step that their Ledger has begun.

  void reply(std::string text) const { events.replies.push_back({player.id, std::move(text)}); }

  /// Starts a step that can be undone, and returns the reason to give for its changes.
  Reason begin_step(UndoStep step, Cause cause = Cause::command) const {
    return {cause, visitor_step == kNoStep ? state.history.begin(std::move(step)) : visitor_step, player.id};
  }

  /// Like begin_step(), for a step that changes cells in `box`. A model first grows until it holds the box, and the
  /// box is moved to the new coordinates. Throws an Error if the model would become too large.
  Reason begin_step_in(CellBox& box, Deed deed, Cause cause) const;
};

/// An action that cannot be done changes nothing. If the player should know why, it gives a Reply that is an error.
void carry_out(const Turn& turn, const Action& action);
void carry_out(const Turn& turn, const BreakAt& action);
void carry_out(const Turn& turn, const PlaceAt& action);

// The functions below are the parts of carry_out(). They throw an Error, before they change anything, to refuse.

void go_to(const Turn& turn, const Point& feet);

void break_target(const Turn& turn);

/// Places the held block by the rules of 0.0.11a.
void place_classic(const Turn& turn);

/// Places the held block. It also stacks slabs, plants saplings, sets off TNT with fire, and lets a model grow.
void place_block(const Turn& turn);

void ignite_target(const Turn& turn);

void undo(const Turn& turn);
void redo(const Turn& turn);

void run_command(const Turn& turn, const Command& command);

}  // namespace softvox
