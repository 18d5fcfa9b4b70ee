#include "light/skyline.h"

#include <algorithm>

#include "base/parallel.h"
#include "world/column_scan.h"

namespace softvox {

Skyline::Skyline(const World& world, const LightKinds& kinds) : sky_floors(world.size()), shade_tops(world.size()) {
  parallel_for(world.chunk_counts().x * world.chunk_counts().z, [&](int stack) {
    const CellBox cells = intersection(cells_of(world.chunk_place(stack)), world.bounds());
    prefetch_surface(world, cells.first.x, cells.first.z);
    for (Cell start = cells.first; start.z <= cells.last.z; ++start.z) {
      start.y = 0;
      for (const ColumnLight& column : world.column_lights(start.x, start.z))
        start.y = std::max<int>(start.y, column.canopy);
      std::int16_t* const floors = sky_floors.line(start.z) + start.x;
      std::int16_t* const tops = shade_tops.line(start.z) + start.x;
      scan_columns_down(world, start, [&](int x, int y, Block block) {
        const LightKind& kind = kinds[block];
        const auto height_if = [&](bool found) { return static_cast<std::int16_t>((y + 1) * static_cast<int>(found)); };
        tops[x] = std::max(tops[x], height_if(kind.casts_shade()));
        floors[x] = height_if(kind.stops_light);
        return kind.stops_light;
      });
    }
  });
}

int sky_floor_of(const World& world, const LightKinds& kinds, int x, int z) {
  int floor = 0;
  kinds.scan_column(world, {x, world.light_level(x, z), z}, 0, [&](int y, const LightKind& kind) {
    if (kind.stops_light) floor = y + 1;
    return !kind.stops_light;
  });
  return floor;
}

}  // namespace softvox
