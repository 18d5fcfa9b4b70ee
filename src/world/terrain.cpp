#include "world/terrain.h"

#include "world/landscape.h"
#include "world/underground.h"
#include "world/vegetation.h"

namespace softvox {

World generate_terrain(Seed seed, const WorldSize& size) {
  Random random(static_cast<std::uint64_t>(seed));
  World world = shape_landscape(random, size);
  lay_ores(world, random);
  carve_caves(world, random);
  plant_vegetation(world, random);
  return world;
}

}  // namespace softvox
