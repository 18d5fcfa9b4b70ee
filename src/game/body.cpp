#include "game/body.h"

#include <algorithm>

namespace softvox {
namespace {

constexpr double kJumpSpeed = 0.5;
constexpr double kGravity = 0.08;
constexpr double kGroundPush = 0.1;
constexpr double kAirPush = 0.02;
constexpr Point kAirDrag{0.91, 0.98, 0.91};
constexpr Point kGroundDrag{0.7, 1, 0.7};
constexpr double kStepHeight = 0.5;

constexpr double kIcePush = 0.03;
constexpr double kClimbSpeed = 0.15;

constexpr double kSwimStroke = 0.04;
constexpr double kSwimPush = 0.02;
constexpr double kWaterDrag = 0.8;
constexpr double kLavaDrag = 0.5;
constexpr double kSinking = 0.02;
constexpr double kBankRoom = 0.6;  // A swimmer at a wall leaps out if there is free space this much higher.
constexpr double kBankLeap = 0.3;
constexpr double kWadingDepth = 0.4;  // Liquid this close to the top or the bottom of a body does not make it swim.

constexpr double kFlightPush = 0.25;
constexpr double kFlightDrag = 0.6;

/// What surrounds a box. If it touches both liquids, it counts as being in lava.
struct Medium {
  Liquid liquid = Liquid::none;
  bool climbable = false;
  std::optional<double> speed;  ///< The lowest BlockKind::speed among the blocks that the box is in, if it is in any.
};

/// Liquids count only between `margin` above the box's bottom and as much below its top.
Medium medium_in(const World& world, const Box& box, double margin) {
  Medium medium;
  for_each_cell_in(world, box, [&](const Cell& cell) {
    const Block block = world.at(cell);
    if (block == Block::air) return;
    const BlockKind& kind = world.kinds()[block];
    medium.climbable = medium.climbable || kind.climbable;
    if (kind.liquid > medium.liquid && cell.y + 1 > box.low.y + margin && cell.y < box.high.y - margin)
      medium.liquid = kind.liquid;
    if (kind.solid || !kind.box.moved(Point(cell)).overlaps(box)) return;
    medium.liquid = std::max(medium.liquid, kind.swim_through);
    medium.speed = std::min(medium.speed.value_or(kind.speed), kind.speed);
  });
  return medium;
}

const BlockKind& kind_underfoot(const World& world, const Body& body) {
  return world.kind_at(cell_at(body.feet - Point(0, kUnderfoot, 0)));
}

bool stands_on_ice(const World& world, const Body& body) { return kind_underfoot(world, body).slippery; }

Point within_bounds(const Point& feet) { return glm::clamp(feet, -kMaxFeetCoordinate, kMaxFeetCoordinate); }

/// Returns whether the body met a wall.
bool move_by_velocity(Body& body, Collider& collider) {
  const Slide slide = collider.slide_or_step(kBodyShape, body.feet, body.velocity, kStepHeight);
  body.feet = within_bounds(slide.position);
  body.on_ground = slide.landed;
  for (int axis = 0; axis < 3; ++axis)
    if (slide.clipped[axis]) body.velocity[axis] = 0;
  return slide.hit_wall();
}

/// The upward speed with which a jump just clears a height. It is found by halving a range.
double speed_to_reach(double height) {
  double too_low = 0;
  double enough = 64;
  for (int halving = 0; halving < 24; ++halving) {
    const double speed = (too_low + enough) / 2;
    double reached = 0;
    for (double rise = speed - kGravity; rise > 0; rise = rise * kAirDrag.y - kGravity) reached += rise;
    (reached < height ? too_low : enough) = speed;
  }
  return enough;
}

void walk(Body& body, const Intent& intent, bool on_rope, Collider& collider) {
  const World& world = collider.world();
  if (intent.jump && body.on_ground)
    body.velocity.y = intent.jump_height ? speed_to_reach(*intent.jump_height) : kJumpSpeed;
  const double push = !body.on_ground ? kAirPush : stands_on_ice(world, body) ? kIcePush : kGroundPush;
  body.velocity += push * intent.heading;
  body.velocity.y -= kGravity;
  if (on_rope) body.velocity.y = std::max(body.velocity.y, intent.jump ? kClimbSpeed : -kClimbSpeed);
  move_by_velocity(body, collider);
  body.velocity *= kAirDrag;
  if (body.on_ground && !stands_on_ice(world, body)) body.velocity *= kGroundDrag;
}

void swim(Body& body, const Intent& intent, Liquid liquid, Collider& collider) {
  const World& world = collider.world();
  if (intent.jump) body.velocity.y += kSwimStroke;
  body.velocity += kSwimPush * intent.heading;
  const bool at_wall = move_by_velocity(body, collider);
  body.velocity *= liquid == Liquid::lava ? kLavaDrag : kWaterDrag;
  body.velocity.y -= kSinking;
  if (!at_wall) return;
  const Box higher = body.box().moved({0, kBankRoom, 0});
  if (!top_of_solids_in(world, higher) && medium_in(world, higher, 0).liquid == Liquid::none)
    body.velocity.y = kBankLeap;
}

Point lifted_out_of_solids(const World& world, Point feet) {
  while (const std::optional<double> top = top_of_solids_in(world, kBodyShape.moved(feet))) feet.y = *top;
  return feet;
}

}  // namespace

void move_body(Body& body, const Intent& intent, Collider& collider) {
  body.previous = body.feet;
  const Medium medium = medium_in(collider.world(), body.box(), kWadingDepth);
  const double speed = medium.speed.value_or(body.on_ground ? kind_underfoot(collider.world(), body).speed : 1);
  const Intent paced{intent.heading * speed, intent.jump, intent.jump_height};
  if (medium.liquid == Liquid::none)
    walk(body, paced, medium.climbable, collider);
  else
    swim(body, paced, medium.liquid, collider);
}

void fly_body(Body& body, const Point& push, Collider* collider) {
  body.previous = body.feet;
  body.velocity += kFlightPush * push;
  if (collider)
    move_by_velocity(body, *collider);
  else
    body.feet = within_bounds(body.feet + body.velocity);
  body.velocity *= kFlightDrag;
  body.on_ground = false;
}

Point room_for_body(const World& world, const Point& feet) {
  const Point wanted = within_bounds(feet);
  const Point straight = lifted_out_of_solids(world, wanted);
  if (straight == wanted) return wanted;
  const Point middle = glm::floor(wanted) + 0.5;
  const Point centred = lifted_out_of_solids(world, {middle.x, wanted.y, middle.z});
  return centred.y < straight.y ? centred : straight;
}

void make_room(const World& world, Body& body) {
  const Point feet = room_for_body(world, body.feet);
  if (feet != body.feet) body = body_at_rest(feet);
}

}  // namespace softvox
