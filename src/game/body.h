// The physics that the player and the zombies share. Units are blocks and ticks.
#pragma once

#include "base/box.h"
#include "base/pose.h"
#include "game/collision.h"
#include "game/tick_timer.h"

namespace softvox {

/// The box of a body whose feet are at the origin.
inline constexpr Box kBodyShape{Point(-0.3, 0, -0.3), Point(0.3, 1.8, 0.3)};
inline constexpr double kEyeHeight = 1.62;

/// A body stands on what is this far below its feet. It is less than the thinnest block.
inline constexpr double kUnderfoot = 1.0 / 32;

/// Below this the player respawns and a zombie is removed.
inline constexpr double kVoidLevel = -100;

/// No coordinate of a body's feet is further than this from the origin.
inline constexpr double kMaxFeetCoordinate = kMaxEyeCoordinate - 2;

struct Body {
  Point feet{0};
  Point previous{0};  ///< The feet one tick ago.
  Point velocity{0};
  bool on_ground = false;

  Box box() const { return kBodyShape.moved(feet); }
  Point feet_at(double tick_fraction) const { return interpolate(previous, feet, tick_fraction); }

  bool operator==(const Body&) const = default;
};

inline Body body_at_rest(const Point& feet) { return {.feet = feet, .previous = feet}; }

/// What a body tries to do in one tick.
struct Intent {
  Point heading{0};  ///< A horizontal direction. Its length is 1 to walk, more to sprint, and 0 to stand still.
  bool jump = false;
  std::optional<double> jump_height{};  ///< In blocks, from 0 to 1024. None is the usual jump.
};

/// Lets a body walk, fall, swim or climb for one tick.
void move_body(Body& body, const Intent& intent, Collider& collider);

/// Lets a body fly for one tick, in the direction of `push`. Without a collider, it passes through everything.
void fly_body(Body& body, const Point& push, Collider* collider);

/// Returns `feet` if a body fits there. Otherwise it returns the lowest place above where one does: straight up, or in
/// the middle of the same column if that is lower.
Point room_for_body(const World& world, const Point& feet);

/// If a body is inside a solid block, moves it to room_for_body() and stops it.
void make_room(const World& world, Body& body);

}  // namespace softvox
