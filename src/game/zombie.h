#pragma once

#include <vector>

#include "base/random.h"
#include "game/body.h"

namespace softvox {

/// A game with this many zombies takes no more.
inline constexpr int kMaxZombies = 4096;

struct Zombie {
  Body body;
  double heading = 0;           ///< Radians: it walks along (sin, 0, cos).
  double previous_heading = 0;  ///< One tick ago.
  double turn_rate = 0;         ///< Radians a tick.
  double phase = 0;             ///< Added to the time of its animation.

  bool operator==(const Zombie&) const = default;
};

/// A new zombie at `feet`, or in the nearest room above.
Zombie make_zombie(const World& world, const Point& feet, Random& random);

/// Up to `count` zombies at random places on dry land: fewer only where there is hardly any.
std::vector<Zombie> scatter_zombies(const World& world, int count, Random& random);

/// One tick of wandering. Removes those that have fallen into the void.
void move_zombies(std::vector<Zombie>& zombies, Random& random, Collider& collider);

}  // namespace softvox
