// Tests samples against the translucent faces of a chunk that is full of them, such as one of mixed stained glass.
//
// Sorting a surface into a packet's layers costs as much as ten tests, and a small face hits only a lane or two. But a
// ray adds at most one layer for each plane. So the faces of a plane are first tested into a buffer, as if they were
// opaque, and each packet of that is then sorted in once.
#pragma once

#include "kernel/cover/face_test.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Tests a run of translucent faces, and returns its end. It is fastest if the faces of each plane are together.
template <int axis>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_by_planes(const StripContext& context,
                                                                       const FaceList& list,
                                                                       const FaceList::Entry* first) {
  PerTile<Tile>& tiles = context.strip.tiles;
  PerTile<PerSample<Words>> surfaces;
  PerTile<PerSample<Mask>> hit;
  StripStamps all{};
  for (const FaceList::Entry* entry = first; entry->number.run() == first->number.run(); ++entry)
    all[entry->tile] |= entry->stamps;
  for (std::size_t index = 0; index < kStripTiles; ++index)
    for_each_packet(all[index], [&](Packet packet) { hit[index][packet] = Mask(false); });

  float plane = 0;
  StripStamps waiting{};
  const auto sort_in = [&] {
    for (std::size_t index = 0; index < kStripTiles; ++index) {
      Tile& tile = tiles[index];
      for_each_packet(std::exchange(waiting[index], 0), [&](Packet packet) {
        const Floats depth = depth_of(tile.rays.crossing<axis>(Floats(plane), packet), axis);
        tile.deep.insert<false>(tile.translucent, packet, std::exchange(hit[index][packet], Mask(false)),
                                {depth, surfaces[index][packet], Words(0)}, false);
      });
    }
  };
  const FaceList::Entry* const end = for_each_of_run<axis, Blend::translucent>(
      context, list, first, [&](Tile& tile, StampSet stamps, const FaceKeys& face) {
        if (face.plane != plane) [[unlikely]] {
          sort_in();
          plane = face.plane;
        }
        const auto index = static_cast<std::size_t>(&tile - tiles.data());
        waiting[index] |= stamps;
        intersect_face<axis, Blend::translucent>(
            tile, stamps, face, [&](Packet packet, const Floats&, const Mask& hits) {
              Mask& so_far = hit[index][packet];
              store_where(hits & ~so_far, surfaces[index][packet], Words(face.surface));
              so_far = so_far | hits;
            });
      });
  sort_in();
  return end;
}

/// Picks the test that suits the chunk.
template <int axis>
const FaceList::Entry* cover_translucent(const StripContext& context, const FaceList& list,
                                         const FaceList::Entry* first) {
  return (list.chunk().is_dense ? cover_by_planes<axis> : cover_faces<axis, Blend::translucent>)(context, list, first);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
