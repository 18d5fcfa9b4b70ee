// Random ticks: grass spreads and dies, and bushes wither.
#pragma once

#include <cstdint>
#include <vector>

#include "game/block_roles.h"
#include "game/tick_timer.h"
#include "world/world.h"

namespace softvox {

/// Each cell has a random tick once in this many ticks, on average.
inline constexpr int kTicksPerVisit = 400;

struct BlockChange {
  Cell cell;
  Block block;

  bool operator==(const BlockChange&) const = default;
};

/// How many of a chunk's cells are visited in a tick: 10.24, with the fraction carried.
int visits_in_chunk(Tick tick, int chunk_index);

/// Finds what one tick's random visits change, in time that follows the chunks where anything can change.
///
/// Each chunk draws its cells from a stream of its own, and all look at the world as it was before any of them. So to
/// leave out a chunk in which no visit could do anything changes nothing, and which chunks are left out is only a
/// cache: a new Growth gives the same changes as an old one. Use each with one world.
class Growth {
 public:
  std::vector<BlockChange> changes(const World& world, const BlockRoles& roles, Tick tick, std::uint64_t seed);

 private:
  /// By chunk: the revision of its surroundings at which it was last seen to be at rest.
  std::vector<Revision> at_rest_;
};

}  // namespace softvox
