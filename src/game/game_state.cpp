#include "game/game_state.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace softvox {

const Player& GameState::player_with(EntityId id) const {
  const auto found = std::ranges::find(players, id, &Player::id);
  invariant(found != players.end(), "an input comes from a player of the game");
  return *found;
}

void GameState::shift_by(const Cell& shift) {
  const auto move = [&](Point& point) {
    point = glm::clamp(point + Point(shift), -kMaxFeetCoordinate, kMaxFeetCoordinate);
  };
  const auto shift_body = [&](Body& body) {
    move(body.feet);
    move(body.previous);
  };
  origin += shift;
  move(spawn.feet);
  for (Player& player : players) {
    shift_body(player.body);
    if (player.selection.first) *player.selection.first += shift;
    if (player.selection.second) *player.selection.second += shift;
  }
  for (Zombie& zombie : zombies) shift_body(zombie.body);
  for (Particle& particle : particles) {
    move(particle.centre);
    move(particle.previous);
  }
  for (const UpdateKind kind : kUpdateKinds)
    for (BlockUpdate& update : pending[kind]) update.cell += shift;
}

void GameState::make_room_for_bodies(const World& world) {
  for (Player& player : players)
    if (!player.passes_through_blocks()) make_room(world, player.body);
  for (Zombie& zombie : zombies) make_room(world, zombie.body);
}

bool GameState::has_body_in(const Box& box, EntityId ignored) const {
  const auto overlaps = [&](const auto& entity) { return entity.body.box().overlaps(box); };
  const auto is_in_way = [&](const Player& player) {
    return overlaps(player) && player.presence != Presence::away && player.id != ignored;
  };
  return std::ranges::any_of(players, is_in_way) || std::ranges::any_of(zombies, overlaps);
}

int GameState::lowest_above_bodies(const Cell& bottom, int top_y) const {
  const Box column{Point(bottom), Point(bottom.x + 1, top_y + 1, bottom.z + 1)};
  double highest = column.low.y;
  const auto consider = [&](const Body& body) {
    if (body.box().overlaps(column)) highest = std::max(highest, body.box().high.y);
  };
  for (const Player& player : players)
    if (player.presence != Presence::away) consider(player.body);
  for (const Zombie& zombie : zombies) consider(zombie.body);
  return static_cast<int>(std::ceil(std::min(highest, column.high.y)));
}

}  // namespace softvox
