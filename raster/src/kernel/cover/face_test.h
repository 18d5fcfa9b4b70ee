// Tests samples against axis-aligned faces.
//
// A ray hits a face if it crosses the face's plane between its crossings of the face's two bounds, on both of the other
// axes. Faces that share an edge compare the very same numbers, so there are no cracks, however the faces were merged.
// Nothing is clipped, and the crossing time is the depth.
#pragma once

#include "kernel/context.h"
#include "kernel/cover/face_list.h"
#include "kernel/cover/face_reader.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Whether `time`, at which rays cross a plane across `axis`, is between their crossings of the two planes across
/// `other` that have the keys `one` and `two`. It is if they have crossed exactly one of those by then. Where `time` is
/// negative the result means nothing.
template <int axis, int other>
SOFTVOX_INLINE inline Signs is_between(const Rays& rays, Packet packet, const Floats& time, const Floats& one,
                                       const Floats& two) {
  const Floats first = rays.crossing<other>(one, packet);
  const Floats second = rays.crossing<other>(two, packet);
  // The result must be that of comparing depths, where the lower axis comes first among times that differ only in their
  // axis bits. Setting or clearing those bits in `time` alone has the same effect, and saves tagging the other two.
  if constexpr (other < axis) {
    const Floats latest = as<Floats>(as<Words>(time) | kAxisBits);
    return Signs::less_if_positive(latest, first) ^ Signs::less_if_positive(latest, second);
  } else {
    const Floats earliest = as<Floats>(as<Words>(time) & ~kAxisBits);
    return Signs::less_if_positive(first, earliest) ^ Signs::less_if_positive(second, earliest);
  }
}

/// Calls `visit(packet, depth, hits)` for each packet of `stamps`. The hits are the lanes whose rays meet the face
/// before the tile's depth limit.
template <int axis, Blend blend, class Visit>
SOFTVOX_INLINE inline void intersect_face(Tile& tile, StampSet stamps, const FaceKeys& face, const Visit& visit) {
  const Rays& rays = tile.rays;

  const Floats plane(face.plane);
  const Floats u0(face.u0);
  const Floats u1(face.u1);
  const Floats v0(face.v0);
  const Floats v1(face.v1);
  for_each_packet(stamps, [&](Packet packet) {
    const Floats time = rays.crossing<axis>(plane, packet);
    const Floats depth = depth_of(time, axis);
    const Signs inside = is_between<axis, u_axis(axis)>(rays, packet, time, u0, u1) &
                         is_between<axis, v_axis(axis)>(rays, packet, time, v0, v1);
    visit(packet, depth, hits_before(inside, depth, tile.depth_limit<blend>(packet)));
  });
}

/// Calls `visit(tile, stamps, face)` for the list's faces from `entry` to the end of their run, and returns that end.
template <int axis, Blend blend, class Visit>
SOFTVOX_INLINE inline const FaceList::Entry* for_each_of_run(const StripContext& context, const FaceList& list,
                                                             const FaceList::Entry* entry, const Visit& visit) {
  const int run = entry->number.run();
  int stamp_count = 0;
  const ChunkSetUp& chunk = list.chunk();
  Strip& strip = context.strip;
  do {
    const FaceKeys face = face_of(context.job, chunk, FaceAxes::across(axis), entry->number);
    Tile& tile = strip.tiles[entry->tile];
    const StampSet stamps = entry->stamps;
    stamp_count += std::popcount(stamps);
    tile.layer<blend>().note(stamps, face.surface, axis);
    visit(tile, stamps, face);
  } while ((++entry)->number.run() == run);
  context.workspace.counters.cells_tested += stamp_count;
  return entry;
}

/// Tests a run of opaque or translucent faces, and returns its end.
template <int axis, Blend blend>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_faces(const StripContext& context, const FaceList& list,
                                                                   const FaceList::Entry* first) {
  return for_each_of_run<axis, blend>(context, list, first, [&](Tile& tile, StampSet stamps, const FaceKeys& face) {
    const Words surface(face.surface);
    intersect_face<axis, blend>(tile, stamps, face, [&](Packet packet, const Floats& depth, const Mask& hits) {
      if constexpr (blend == Blend::translucent)
        if (tile.has_translucent(packet, hits)) [[unlikely]] {
          const bool is_water_sheet =
              &list.chunk() == &context.job.sheets->faces && (face.surface & SurfaceWord::kWater) != 0;
          return tile.deep.insert<false>(tile.translucent, packet, hits, {depth, surface, Words(0)}, is_water_sheet);
        }
      tile.layer<blend>().record(packet, hits, depth, surface);
    });
  });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
