#include "world/terrain.h"

#include <algorithm>

#include "world/terrain/columns.h"
#include "world/terrain/highlands.h"
#include "world/terrain/island.h"

namespace softvox {
namespace {

World generate_flat(const WorldSize& size) {
  constexpr int kSoilDepth = 4;
  const int top = std::max(size.y / 2 - 1, 0);
  const Column column{static_cast<std::int16_t>(top), static_cast<std::int16_t>(top - kSoilDepth), Block::grass,
                      Block::dirt};
  return world_of_columns(size, top, [&](const Cell&) { return plot_of([&](int, int) { return column; }); });
}

}  // namespace

World generate_terrain(Seed seed, const WorldSize& size, Terrain terrain) {
  check_world_size(size);
  Random random(static_cast<std::uint64_t>(seed));
  if (terrain == Terrain::flat) return generate_flat(size);
  return terrain == Terrain::island ? generate_island(random, size) : generate_highlands(random, size);
}

}  // namespace softvox
