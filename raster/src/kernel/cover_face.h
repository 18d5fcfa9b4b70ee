// Coverage of axis-aligned faces.
//
// A ray hits a face if it crosses the face's plane between its crossings of the face's two bounds, on both other axes.
// Faces that share an edge compare the very same numbers, so there are no cracks, however they were merged. Nothing is
// clipped, and the crossing time is the depth.
#pragma once

#include "context.h"
#include "face_cells.h"
#include "fetch.h"
#include "overlap.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Whether a ray has crossed just one of two planes across `other` when it meets a plane across `axis` at `time`.
template <int axis, int other>
Signs is_between(const Floats& time, const Floats& inverse, const Floats& one, const Floats& two) {
  // Comparing bare times with one of these is comparing their depths with that of `time`.
  if constexpr (other < axis) {
    const Floats latest = as<Floats>(as<Words>(time) | kAxisBits);
    return Signs::less(latest, one * inverse) ^ Signs::less(latest, two * inverse);
  } else {
    const Floats earliest = as<Floats>(as<Words>(time) & ~kAxisBits);
    return Signs::less(one * inverse, earliest) ^ Signs::less(two * inverse, earliest);
  }
}

/// Tests a face in `cells`. Unless `test_edges`, they all lie within its edges.
template <int axis, Blend blend, bool test_edges>
[[gnu::always_inline]] inline void cover_cells(const Context& context, Layer& layer, CellSet cells,
                                               const FaceOffsets& face, std::uint32_t surface_word) {
  Tile& tile = context.tile;
  const Rays& rays = tile.rays;
  const Floats plane(face.plane);
  const Floats u0(face.u0);
  const Floats u1(face.u1);
  const Floats v0(face.v0);
  const Floats v1(face.v1);
  const Words surface(surface_word);
  const Holes holes(blend == Blend::cut_out ? context.frame.atlas : nullptr, surface_word);
  for (; cells != 0; cells &= cells - 1) {
    const auto cell = static_cast<unsigned>(std::countr_zero(cells));
    unsigned covered = 0;
    for (unsigned part = 0; part < kVectorsPerCell; ++part) {
      const Spot spot{cell, part};
      const Floats time = plane * rays.inverse<axis>(spot);
      const Floats depth = depth_of(time, axis);
      Signs inside = Signs::all();
      if constexpr (test_edges)
        inside = is_between<axis, u_axis(axis)>(time, rays.inverse<u_axis(axis)>(spot), u0, u1) &
                 is_between<axis, v_axis(axis)>(time, rays.inverse<v_axis(axis)>(spot), v0, v1);
      Signs hits = layer.nearest_of(inside, spot, depth);
      if (blend == Blend::cut_out && (holes.is_cheap() || any(hits.mask()))) {
        const TexelFinder& finder = context.finder;
        const KnownOrientation<axis> lie;
        Words index =
            finder.index(TexelFinder::upright(finder.place(rays, spot, depth, lie, hits), lie, surface), surface);
        if (context.smooth) index = finder.coarser(index, finder.mipmap_step(depth, rays.inverse<axis>(spot), surface));
        hits = hits & holes.solid_at(index);
      }
      const Mask hit = hits.mask();
      layer.record(spot, hit, depth, surface);
      covered |= bits_of(hit) << part * kLanes;
    }
    if constexpr (blend != Blend::translucent) tile.covered[cell] |= covered;
  }
}

template <int axis, Blend blend>
[[gnu::always_inline]] inline void cover_face(const Context& context, CellSet cells, const FaceOffsets& face,
                                              std::uint32_t surface) {
  constexpr int kCellsWorthSorting = 16;
  Tile& tile = context.tile;
  if (std::popcount(cells) < kCellsWorthSorting) {
    tile.count(cells, context.workspace.counters);
    return cover_cells<axis, blend, true>(context, tile.layer_to_test<blend>(cells, surface, true), cells, face,
                                          surface);
  }
  const CellsOfFace sorted = cells_within_edges<axis>(context, face);
  cells &= sorted.possible;
  if (cells == 0) return;
  tile.count(cells, context.workspace.counters);
  if constexpr (blend == Blend::opaque || (blend == Blend::translucent && axis == 1)) {
    const CellSet patched = tile.layer<blend>().add_patch({cells & sorted.certain, face.plane, axis, surface});
    if constexpr (blend == Blend::opaque) tile.filled_by_patches |= patched;
    cells &= ~patched;
  }
  Layer& layer = tile.layer_to_test<blend>(cells, surface, false);
  cover_cells<axis, blend, true>(context, layer, cells & ~sorted.certain, face, surface);
  cover_cells<axis, blend, false>(context, layer, cells & sorted.certain, face, surface);
}

/// Tests the faces of a batch that overlap the tile.
template <int axis, Blend blend>
[[gnu::noinline, gnu::flatten]] void cover_faces(const Context& context, const FaceBatch& batch,
                                                 const Overlaps& overlaps) {
  const CellSet open = context.tile.open;
  for_each_bit(overlaps.lanes(), [&](int lane) {
    const CellSet cells = overlaps.cells(lane) & open;
    if (cells == 0) return;
    cover_face<axis, blend>(context, cells,
                            {batch.plane[lane], batch.u0[lane], batch.u1[lane], batch.v0[lane], batch.v1[lane]},
                            batch.surface[lane]);
  });
}

}  // namespace softvox::raster::SOFTVOX_ISA
