#include "game/actions/turn.h"

#include <algorithm>

#include "base/error.h"

namespace softvox {
namespace {

void add_zombie(const Turn& turn) {
  if (std::ssize(turn.state.zombies) >= kMaxZombies) throw Error("a world holds at most {} zombies", kMaxZombies);
  turn.state.zombies.push_back(make_zombie(turn.world, turn.player.body.feet, turn.state.random));
}

void perform(const Turn& turn, const GoTo& action) { go_to(turn, action.feet); }

void perform(const Turn& turn, const TurnTo& action) {
  turn.player.yaw = action.yaw;
  turn.player.pitch = std::clamp(action.pitch, -kMaxPitch, kMaxPitch);
}

void perform(const Turn& turn, const Select& action) {
  if (can_hold(turn.world.kinds(), action.block)) turn.player.hold(action.block);
}

void perform(const Turn& turn, const SelectSlot& action) { turn.player.select_slot(action.slot); }

void perform(const Turn& turn, const FillSlot& action) {
  if (!can_hold(turn.world.kinds(), action.block)) return;
  turn.player.hotbar.at(action.slot) = action.block;
  turn.player.select_slot(turn.player.slot);
}

void perform(const Turn& turn, const SetPhysics& action) { turn.state.physics = action.on; }

void perform(const Turn& turn, const SetNoclip& action) {
  turn.player.noclip = action.on;
  if (!turn.player.passes_through_blocks()) make_room(turn.world, turn.player.body);
}

void perform(const Turn& turn, const Command& command) { run_command(turn, command); }

void perform(const Turn& turn, Press action) {
  Player& player = turn.player;
  switch (action) {
    case Press::use:
      return player.mode == EditMode::place ? place_classic(turn) : break_target(turn);
    case Press::mode:
      player.mode = player.mode == EditMode::destroy ? EditMode::place : EditMode::destroy;
      return;
    case Press::fly:
      player.flying = !player.flying;
      return go_to(turn, player.body.feet);
    case Press::zombie:
      return add_zombie(turn);
    case Press::respawn:
      return go_to(turn, turn.state.spawn.feet);
    case Press::break_block:
      return break_target(turn);
    case Press::place_block:
      return place_block(turn);
    case Press::undo:
      return undo(turn);
    case Press::redo:
      return redo(turn);
    case Press::ignite:
      return ignite_target(turn);
  }
}

}  // namespace

Reason Turn::begin_step_in(CellBox& box, Deed deed, Cause cause) const {
  const CellBox grown = box_around(world.bounds(), box);
  if (grown == world.bounds()) return begin_step({deed}, cause);
  check_world_size(grown.size());
  box = box.moved(-grown.first);
  const CellBox old_bounds = editor.resize(grown);
  return begin_step({.deed = deed, .bounds = old_bounds}, cause);
}

void carry_out(const Turn& turn, const Action& action) {
  try {
    std::visit([&](const auto& which) { perform(turn, which); }, action);
  } catch (const Error& refusal) {
    turn.events.replies.push_back({turn.player.id, refusal.what(), true});
  }
}

void go_to(const Turn& turn, const Point& feet) {
  turn.player.body = body_at_rest(glm::clamp(feet, -kMaxFeetCoordinate, kMaxFeetCoordinate));
  if (!turn.player.passes_through_blocks()) make_room(turn.world, turn.player.body);
}

}  // namespace softvox
