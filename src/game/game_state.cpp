#include "game/game_state.h"

#include <algorithm>
#include <cmath>

namespace softvox {

int GameState::lowest_above_bodies(const Cell& bottom, int top_y) const {
  const Box column{Point(bottom), Point(bottom.x + 1, top_y + 1, bottom.z + 1)};
  double highest = column.low.y;
  const auto consider = [&](const Body& body) {
    if (body.box().overlaps(column)) highest = std::max(highest, body.box().high.y);
  };
  consider(player.body);
  for (const Zombie& zombie : zombies) consider(zombie.body);
  return static_cast<int>(std::ceil(std::min(highest, column.high.y)));
}

}  // namespace softvox
