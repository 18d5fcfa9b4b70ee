#include "game/game_state.h"

#include <algorithm>

namespace softvox {

bool GameState::has_body_in(const Cell& cell) const {
  const Box box{Point(cell), Point(cell + 1)};
  return player.body.box().overlaps(box) || std::any_of(zombies.begin(), zombies.end(), [&](const Zombie& zombie) {
           return zombie.body.box().overlaps(box);
         });
}

}  // namespace softvox
