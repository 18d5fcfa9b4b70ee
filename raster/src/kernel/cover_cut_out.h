// Coverage of axis-aligned faces that have holes.
#pragma once

#include "cover_face.h"
#include "register_table.h"

namespace softvox::raster::SOFTVOX_ISA {

/// If `in_registers`, the atlas has solid_rows(), and asking them costs less than a mispredicted branch round it would.
template <int axis, bool in_registers, bool smooth>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_holed_faces(const StripContext& context,
                                                                         const FaceList& list,
                                                                         const FaceList::Entry* first) {
  const TexelFinder finder = context.finder();
  const Atlas& atlas = *context.frame.atlas;
  return for_each_of_run<axis, Blend::cut_out>(
      context, list, first, [&](Tile& tile, CellSet cells, const SeenFace& face) {
        const Words surface(face.surface);
        RegisterTable<Atlas::kSmallTileSize> rows;
        if constexpr (in_registers)
          rows.load(atlas.solid_rows(static_cast<int>(face.surface & Surface::kTileMask)).data());
        cover_face<axis, Blend::cut_out>(tile, cells, face, [&](Spot spot, const Floats& depth, const Mask& hits) {
          if (!in_registers && none(hits)) return hits;
          const KnownOrientation<axis> lie;
          const FacePlace place =
              TexelFinder::upright(finder.place(tile.rays, spot, depth * kFixedOne, lie, hits), lie, surface);
          if constexpr (in_registers && !smooth)
            return hits &
                   Signs{rows.at(place.v >> (kFractionBits - 4)) << (place.u >> (kFractionBits - 5) & 30)}.mask();
          Words index = finder.index(place, surface);
          if constexpr (smooth) index = finder.mipmap(depth, tile.rays.inverse<axis>(spot), surface).moved(index);
          return hits &
                 Signs{in_registers ? rows.at(index >> 5) << (index & 31) : look_up(finder.texels(), index)}.mask();
        });
      });
}

template <int axis>
const FaceList::Entry* cover_cut_outs(const StripContext& context, const FaceList& list, const FaceList::Entry* first) {
  if constexpr (kHasRegisterTables)
    if (context.frame.atlas->tile_size() == Atlas::kSmallTileSize)
      return (context.smooth ? cover_holed_faces<axis, true, true> : cover_holed_faces<axis, true, false>)(context,
                                                                                                           list, first);
  return (context.smooth ? cover_holed_faces<axis, false, true> : cover_holed_faces<axis, false, false>)(context, list,
                                                                                                         first);
}

}  // namespace softvox::raster::SOFTVOX_ISA
