#include "game/player.h"

#include <cmath>

#include "base/trig.h"

namespace softvox {
namespace {

double key_axis(bool positive, bool negative) { return (positive ? 1 : 0) - (negative ? 1 : 0); }

Point heading_of(const Keys& held, double yaw) {
  const double right = key_axis(held.right, held.left);
  const double back = key_axis(held.back, held.forward);
  if (right == 0 && back == 0) return Point(0);
  const SineCosine turn = sin_cos_degrees(yaw);
  return Point(right * turn.cosine - back * turn.sine, 0, back * turn.cosine + right * turn.sine) /
         std::sqrt(right * right + back * back);
}

}  // namespace

void move_player(Player& player, const Keys& held, Collider& collider) {
  const Point heading = heading_of(held, player.yaw);
  if (player.flying)
    fly_body(player.body, heading, key_axis(held.jump, held.down));
  else
    move_body(player.body, {heading, held.jump}, collider);
}

}  // namespace softvox
