// What the models of zombies, particles and the highlight are built from.
#pragma once

#include "base/texture_pack.h"
#include "softvox/raster/quad.h"
#include "world/world.h"

namespace softvox {

/// A parallelogram, laid out as in raster::Quad.
struct Patch {
  Point corner{0};
  Point across{0};
  Point down{0};
};

inline raster::Quad quad_of(const Patch& patch, const raster::Texture& texture = {}) {
  const auto narrow = [](const Point& point) {
    return raster::Vec3{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
  };
  return {narrow(patch.corner), narrow(patch.across), narrow(patch.down), texture};
}

/// One face of a box. Sides are upright as seen from outside; the top and bottom run along +x and +z.
Patch face_of(const Box& box, Face face);

/// The pack's tile for a face of a block, or plain white if the block has a plain colour. It points into `pack`.
raster::Texture block_tile(const TexturePack& pack, const BlockKind& kind, Face face);

/// The light of the cell that holds a point.
inline raster::Exposure exposure_at(const World& world, const Point& point) {
  return world.is_lit(cell_at(point)) ? raster::Exposure::sun : raster::Exposure::shadow;
}

}  // namespace softvox
