// Tests samples against the translucent faces of a chunk that is full of them, such as one of mixed stained glass.
//
// Sorting a surface into a packet's layers costs as much as ten tests, and a small face hits only a lane or two. So the
// hits of many faces are gathered in one fragment for each packet, which is sorted in only when a lane of it is hit a
// second time. Each sample still gets its surfaces in the order of their faces.
#pragma once

#include "kernel/cover/face_test.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Tests a run of translucent faces, and returns its end.
template <int axis>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_dense_faces(const StripContext& context,
                                                                         const FaceList& list,
                                                                         const FaceList::Entry* first) {
  struct Gathered {
    PerSample<Floats> depth;
    PerSample<Words> surface;
    PerSample<Mask> lanes;
  };
  PerTile<Tile>& tiles = context.strip.tiles;
  PerTile<Gathered> by_tile;
  StripStamps all = list.small_stamps();
  for (const FaceList::Entry* entry : list.large()) all[entry->tile] |= entry->stamps;
  const auto for_each_gathered = [&](const auto& visit) {
    for (std::size_t index = 0; index < kStripTiles; ++index)
      for_each_packet(all[index], [&](Packet packet) { visit(tiles[index], by_tile[index], packet); });
  };
  const auto sort_in = [](Tile& tile, const Gathered& gathered, Packet packet) {
    tile.deep.insert<false>(tile.translucent, packet, gathered.lanes[packet],
                            {gathered.depth[packet], gathered.surface[packet], Words(0)}, false);
  };

  for_each_gathered([](Tile&, Gathered& gathered, Packet packet) {
    gathered.lanes[packet] = Mask(false);
    gathered.depth[packet] = Floats(0);
    gathered.surface[packet] = Words(0);
  });
  const FaceList::Entry* const end = for_each_of_run<axis, Blend::translucent>(
      context, list, first, [&](Tile& tile, StampSet stamps, const FaceKeys& face) {
        Gathered& gathered = by_tile[&tile - tiles.data()];
        intersect_face<axis, Blend::translucent>(tile, stamps, face,
                                                 [&](Packet packet, const Floats& depth, const Mask& hits) {
                                                   if (any(hits & gathered.lanes[packet])) [[unlikely]] {
                                                     sort_in(tile, gathered, packet);
                                                     gathered.lanes[packet] = Mask(false);
                                                   }
                                                   store_where(hits, gathered.depth[packet], depth);
                                                   store_where(hits, gathered.surface[packet], Words(face.surface));
                                                   gathered.lanes[packet] = gathered.lanes[packet] | hits;
                                                 });
      });
  for_each_gathered(sort_in);
  return end;
}

/// Picks the test that suits the chunk.
template <int axis>
const FaceList::Entry* cover_translucent(const StripContext& context, const FaceList& list,
                                         const FaceList::Entry* first) {
  return (list.chunk().is_dense ? cover_dense_faces<axis> : cover_faces<axis, Blend::translucent>)(context, list,
                                                                                                   first);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
