#include "light/world_light.h"

#include <bit>

#include "light/spreading.h"

namespace softvox {

WorldLight::WorldLight(const World& world, Sun sun)
    : WorldLight(world, Skyline(world, LightKinds(world.kinds())), sun) {}

WorldLight::WorldLight(const World& world, Skyline skyline, Sun sun)
    : kinds_(world.kinds()),
      field_(spread_light(world, kinds_, std::move(skyline.sky_floors))),
      shadows_(world, kinds_, skyline.shade_tops, sun),
      seen_(world.revision()),
      seen_chunks_(world.chunks()) {}

std::vector<int> WorldLight::update(const World& world) {
  std::vector<Cell> with_new_light;
  std::vector<Cell> with_new_shade;
  for (int index = 0; index < world.chunk_total(); ++index) {
    if (world.chunk_revision(index) <= seen_) continue;
    const Chunk& chunk = world.chunks()[index];
    const Chunk& seen = seen_chunks_[index];
    if (chunk.is_copy_of(seen)) continue;
    const ChunkPlace place = world.chunk_place(index);
    for (int start = 0; start < kCellsPerChunk; start += kChunkSide) {
      for (unsigned left = cells_that_differ(chunk.row(start), seen.row(start)); left != 0; left &= left - 1) {
        const int at = start + std::countr_zero(left);
        const LightKind& before = kinds_[seen.at(at)];
        const LightKind& after = kinds_[chunk.at(at)];
        if (before.stops_light != after.stops_light || before.emitted != after.emitted)
          with_new_light.push_back(cell_in(place, at));
        if (before.shade != after.shade) with_new_shade.push_back(cell_in(place, at));
      }
    }
  }
  seen_ = world.revision();
  seen_chunks_ = world.chunks();

  ChunkSet changed(world);
  respread_light(field_, world, kinds_, with_new_light, changed);
  shadows_.update(world, kinds_, with_new_shade, changed);
  return changed.indices();
}

}  // namespace softvox
