#pragma once

#include "cover_list.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Sheets lie outside the grid's order, so they are tested in closed cells too.
[[gnu::noinline, gnu::flatten]] inline void cover_sheets(const Context& context) {
  const View& view = context.view;
  Tile& tile = context.tile;
  const std::span<const Sheet> sheets = context.frame.sheets;
  for (unsigned index = 0; index < sheets.size();) {
    FaceList list(context.job.sheets);
    for (; index < sheets.size() && list.entries().size() < FaceList::kMostFaces; ++index) {
      const float plane = offset_from(view.eye[1], sheets[index].y);
      if (Rays::rise(view, tile.first_y) * plane >= 0 || Rays::rise(view, tile.first_y + kTileSide) * plane >= 0)
        list.add_large({tile.in_frame, FaceNumber(run_of(Blend::translucent, 1, true), index)});
    }
    cover_list(context, list, tile.translucent);
  }
}

}  // namespace softvox::raster::SOFTVOX_ISA
