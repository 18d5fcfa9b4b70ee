#pragma once

#include "cover_face.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Sheets lie outside the grid's order, so they are tested in closed cells too.
[[gnu::noinline, gnu::flatten]] inline void cover_sheets(const Context& context) {
  const View& view = context.view;
  Tile& tile = context.tile;
  const auto offset = [&](int axis, float plane) { return offset_from(view.eye[axis], plane); };
  for (const Sheet& sheet : context.frame.sheets) {
    const FaceOffsets face{offset(1, sheet.y), offset(0, sheet.x0), offset(0, sheet.x1), offset(2, sheet.z0),
                           offset(2, sheet.z1)};
    if (Rays::rise(view, tile.first_y) * face.plane < 0 && Rays::rise(view, tile.first_y + kTileSide) * face.plane < 0)
      continue;
    tile.aim(view);
    cover_face<1, Blend::translucent>(context, tile.in_frame, face, sheet.surface.word());
  }
}

}  // namespace softvox::raster::SOFTVOX_ISA
