#include "scene/model_quad.h"

#include <array>

namespace softvox {

Patch face_of(const Box& box, Face face) {
  constexpr std::array kAcross{Face::plus_z, Face::minus_z, Face::plus_x, Face::plus_x, Face::minus_x, Face::plus_x};
  const Face across = kAcross[index_of(face)];
  const Face down = axis_of(face) == 1 ? Face::plus_z : Face::minus_y;

  Point corner = box.low;
  for (const Face side : {face, opposite(across), opposite(down)})
    if (is_positive(side)) corner[axis_of(side)] = box.high[axis_of(side)];
  const Point size = box.high - box.low;
  return {corner, Point(normal_of(across)) * size, Point(normal_of(down)) * size};
}

raster::Texture block_tile(const TexturePack& pack, const BlockKind& kind, Face face) {
  if (kind.colour) return {};
  const int side = pack.tile_size();
  const int slot = kind.slot(face) % pack.tile_count();
  const raster::Texture atlas{pack.terrain.pixels.data(), pack.terrain.width, pack.terrain.height, pack.terrain.width};
  return atlas.part(slot % TexturePack::kTilesPerRow * side, slot / TexturePack::kTilesPerRow * side, side, side);
}

}  // namespace softvox
