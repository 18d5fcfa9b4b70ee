#include "game/player.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/trig.h"

namespace softvox {
namespace {

// The fast key multiplies the push by these.
constexpr double kSprint = 1.6;
constexpr double kFastFlight = 4;

double key_axis(bool positive, bool negative) { return (positive ? 1 : 0) - (negative ? 1 : 0); }

Point heading_of(const Keys& held, double yaw) {
  const double right = key_axis(held.right, held.left);
  const double back = key_axis(held.back, held.forward);
  if (right == 0 && back == 0) return Point(0);
  const SineCosine turn = sin_cos_degrees(yaw);
  return Point(right * turn.cosine - back * turn.sine, 0, back * turn.cosine + right * turn.sine) /
         std::sqrt(right * right + back * back);
}

double last_move_sideways(const Player& player) {
  const Point move = player.body.feet - player.body.previous;
  return player.flying ? 0 : std::sqrt(move.x * move.x + move.z * move.z);
}

bool is_over(const World& world, const Point& point) {
  return point.x >= 0 && point.x <= world.size().x && point.z >= 0 && point.z <= world.size().z;
}

/// A sea only looks endless: there is nothing in it to swim in or stand on. So a world in a sea has a floor, and walls
/// that hold all but flying players.
std::vector<Box> barriers_for(const Player& player, const World& world) {
  if (world.environment().surroundings != Surroundings::sea) return {};
  const Point size(world.size());
  std::vector barriers{Box{{0, -1, 0}, {size.x, 0, size.z}}};
  if (player.flying || !is_over(world, player.body.feet)) return barriers;
  for (const int axis : {0, 2})
    for (const double side : {-1.0, size[axis]}) {
      Box& wall = barriers.emplace_back(Box{Point(-kMaxEyeCoordinate), Point(kMaxEyeCoordinate)});
      wall.low[axis] = side;
      wall.high[axis] = side + 1;
    }
  return barriers;
}

/// A player who flew out over the sea and dropped into it is brought to the nearest place in the world.
void rescue_from_open_sea(Body& body, const World& world) {
  const Environment& environment = world.environment();
  if (environment.surroundings != Surroundings::sea || is_over(world, body.feet)) return;
  if (body.feet.y >= environment.sea_level) return;
  const Point inside = glm::clamp(body.feet, Point(0.5), Point(world.size()) - 0.5);
  body = body_at_rest(room_for_body(world, {inside.x, environment.sea_level, inside.z}));
}

}  // namespace

double Player::walked_at(double tick_fraction) const {
  return walked - (1 - tick_fraction) * last_move_sideways(*this);
}

void Player::hold(Block block) {
  if (block == selected) return;
  const auto* const found = std::ranges::find(hotbar, block);
  if (found != hotbar.end()) slot = static_cast<int>(found - hotbar.begin());
  selected = hotbar.at(slot) = block;
}

void move_player(Player& player, const Keys& held, const World& world) {
  const Point heading = heading_of(held, player.yaw);
  Collider collider(world, barriers_for(player, world));
  if (player.flying) {
    const Point push = (heading + Point(0, key_axis(held.jump, held.down), 0)) * (held.fast ? kFastFlight : 1);
    fly_body(player.body, push, player.noclip ? nullptr : &collider);
  } else {
    move_body(player.body, {heading * (held.fast ? kSprint : 1), held.jump, player.jump_height}, collider);
    rescue_from_open_sea(player.body, world);
  }
  player.walked += last_move_sideways(player);
}

}  // namespace softvox
