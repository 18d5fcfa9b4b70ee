// The members of Game that are for visitors.
#include <algorithm>

#include "game/actions/turn.h"
#include "game/game.h"

namespace softvox {
namespace {

/// Dirt and grass turn into each other by themselves, on nobody's account.
bool is_as_left(const Content& now, const Content& left) {
  const auto is_soil = [](Block block) { return block == Block::dirt || block == Block::grass; };
  return now == left || (is_soil(now.block) && is_soil(left.block));
}

}  // namespace

EntityId Game::add_visitor(const Spawn& place) {
  const EntityId id{++last_id_};
  // Nothing here may push a visitor out of a block, so they count as flying through blocks.
  state_.players.push_back({.body = {}, .flying = true, .id = id, .presence = Presence::visiting});
  move_visitor(id, place);
  return id;
}

void Game::remove_visitor(EntityId visitor) {
  std::erase_if(state_.players, [&](const Player& player) { return player.id == visitor; });
}

void Game::move_visitor(EntityId visitor, const Spawn& place) {
  Player& player = state_.player_with(visitor);
  player.body = body_at_rest(place.feet);
  player.yaw = place.yaw;
  player.pitch = place.pitch;
}

void Game::act(EntityId player, const VisitorAction& action, StepId step, Events& events) {
  Editor editor(world_, state_, events);
  BlockPhysics physics(editor, state_, roles_);
  const Turn turn{{world_, roles_, state_, events, editor, physics}, state_.player_with(player), step};
  std::visit([&](const auto& which) { carry_out(turn, which); }, action);
  has_been_played_ = true;
}

std::size_t Game::restore(std::span<const Restoration> cells, Events& events) {
  Editor editor(world_, state_, events);
  std::size_t count = 0;
  for (const Restoration& restoration : cells) {
    const Cell cell = restoration.cell + state_.origin;
    if (is_as_left(editor.at(cell), restoration.left) && editor.set(cell, restoration.original, {Cause::history}))
      ++count;
  }
  state_.make_room_for_bodies(world_);
  return count;
}

}  // namespace softvox
