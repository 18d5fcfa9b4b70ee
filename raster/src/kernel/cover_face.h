// Coverage of axis-aligned faces.
//
// A ray hits a face if it crosses the face's plane between its crossings of the face's two bounds, on both other axes.
// Faces that share an edge compare the very same numbers, so there are no cracks, however they were merged. Nothing is
// clipped, and the crossing time is the depth.
#pragma once

#include "context.h"
#include "overlap.h"

namespace softvox::raster::SOFTVOX_ISA {

/// A face, as offsets from the eye.
struct FaceOffsets {
  float plane;
  float u0;
  float u1;
  float v0;
  float v1;
};

/// Whether a ray has crossed just one of two planes across `other` when it reaches `depth` on a plane across `axis`.
template <int axis, int other>
Mask is_between(const Floats& depth, const Floats& inverse, const Floats& one, const Floats& two) {
  // Comparing bare times with one of these is comparing their depths with `depth`.
  if constexpr (other < axis) {
    const Floats latest = as<Floats>(as<Words>(depth) | kAxisBits);
    return (one * inverse <= latest) ^ (two * inverse <= latest);
  } else {
    const Floats earliest = axis == 0 ? depth : as<Floats>(as<Words>(depth) & ~kAxisBits);
    return (one * inverse < earliest) ^ (two * inverse < earliest);
  }
}

/// The cells that may hold part of a face. A long face seen at an angle fills little of its rectangle.
///
/// The plane through the eye and an edge at offset k on axis b has the rays with |plane| * d[b] - ±k * d[axis] = 0.
/// That is linear in the sample's position, so its value in the middle of a cell, and its slope, bound it over the
/// cell.
template <int axis>
CellSet cells_within_edges(const Context& context, const FaceOffsets& face) {
  const View& view = context.view;
  const float height = std::abs(face.plane);
  const float side = face.plane < 0 ? -1.0F : 1.0F;
  struct Edge {
    float offset;
    float slack;
  };
  const auto edge = [&](int other, float bound) {
    const float offset = bound * side;
    const float slope = std::abs(height * view.per_column[other] - offset * view.per_column[axis]) +
                        std::abs(height * view.per_row[other] - offset * view.per_row[axis]);
    return Edge{offset, slope * ((kCellSide - 1) / 2.0F) + (height + std::abs(bound)) * (0x1p-19F * view.longest_ray)};
  };
  const std::array edges{edge(u_axis(axis), face.u0), edge(u_axis(axis), face.u1), edge(v_axis(axis), face.v0),
                         edge(v_axis(axis), face.v1)};
  CellSet cells = 0;
  for (int first = 0; first < kCellCount; first += kLanes) {
    const auto ray = [&](int along) { return Floats::load_aligned(&context.tile.cell_rays[along][first]); };
    const auto inside = [&](const Floats& reached, const Edge& low, const Edge& high) {
      return (ray(axis) * low.offset - reached <= low.slack) & (reached - ray(axis) * high.offset <= high.slack);
    };
    cells |= CellSet{bits_of(inside(ray(u_axis(axis)) * height, edges[0], edges[1]) &
                             inside(ray(v_axis(axis)) * height, edges[2], edges[3]))}
             << first;
  }
  return cells;
}

/// Tests a face in `cells`. Returns those of them in which every sample now has a solid surface.
template <int axis, Blend blend>
[[gnu::always_inline]] inline CellSet cover_face(const Context& context, CellSet cells, const FaceOffsets& face,
                                                 std::uint32_t surface_word) {
  constexpr int kDiagonalOfThree = 2 * kTileCells + 2;
  if ((cells & cells >> kDiagonalOfThree) != 0) {
    cells &= cells_within_edges<axis>(context, face);
    if (cells == 0) return 0;
  }
  Tile& tile = context.tile;
  const Rays& rays = tile.rays;
  Layer& layer = tile.layer_for<blend>(cells, context.workspace.counters);
  const Floats plane(face.plane);
  const Floats u0(face.u0);
  const Floats u1(face.u1);
  const Floats v0(face.v0);
  const Floats v1(face.v1);
  const Words surface(surface_word);
  CellSet filled = 0;
  for (; cells != 0; cells &= cells - 1) {
    const auto cell = static_cast<unsigned>(std::countr_zero(cells));
    Floats furthest;
    for (unsigned part = 0; part < kVectorsPerCell; ++part) {
      const Spot spot{cell, part};
      const Floats depth = depth_of(plane * rays.inverse<axis>(spot), axis);
      Mask hit = is_between<axis, u_axis(axis)>(depth, rays.inverse<u_axis(axis)>(spot), u0, u1) &
                 is_between<axis, v_axis(axis)>(depth, rays.inverse<v_axis(axis)>(spot), v0, v1) &
                 is_nearest<blend>(tile, spot, depth);
      if (blend == Blend::cut_out && any(hit)) {
        const TexelFinder& finder = context.finder;
        const KnownOrientation<axis> lie;
        Words index =
            finder.index(TexelFinder::upright(finder.place(rays, spot, depth, lie, hit), lie, surface), surface);
        if (context.smooth) index = finder.coarser(index, finder.mipmap_step(rays, spot, depth, lie, surface));
        hit = hit & is_solid(look_up(finder.texels(), index));
      }
      record_hits(layer, spot, hit, depth, surface);
      furthest = part == 0 ? layer.depth[spot] : max(furthest, layer.depth[spot]);
    }
    if constexpr (blend != Blend::translucent) filled |= CellSet{none(furthest == kNothingHit)} << cell;
  }
  return filled;
}

/// Tests the faces of a batch that overlap the tile, and returns the cells that they filled.
template <int axis, Blend blend>
[[gnu::noinline]] CellSet cover_faces(const Context& context, const FaceBatch& batch, const Overlaps& overlaps) {
  CellSet filled = 0;
  for (unsigned lanes = overlaps.lanes(); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const CellSet cells = overlaps.cells(lane) & context.tile.open;
    if (cells == 0) continue;
    filled |= cover_face<axis, blend>(
        context, cells, {batch.plane[lane], batch.u0[lane], batch.u1[lane], batch.v0[lane], batch.v1[lane]},
        batch.surface[lane]);
  }
  return filled;
}

/// Sheets lie outside the grid's order, so they are tested in closed cells too.
inline void cover_sheets(const Context& context) {
  const View& view = context.view;
  Tile& tile = context.tile;
  const auto offset = [&](int axis, float plane) { return (plane - view.eye[axis]) - kLeastOffset; };
  const auto slope_of_row = [&](int row) {
    return Rays::centred(row, view.height) * view.per_row[1] + view.forward[1];
  };
  for (const Sheet& sheet : context.frame.sheets) {
    const FaceOffsets face{offset(1, sheet.y), offset(0, sheet.x0), offset(0, sheet.x1), offset(2, sheet.z0),
                           offset(2, sheet.z1)};
    if (slope_of_row(tile.first_y) * face.plane < 0 && slope_of_row(tile.first_y + kTileSide) * face.plane < 0)
      continue;
    if (!tile.entered) tile.enter(view);
    cover_face<1, Blend::translucent>(context, tile.in_frame, face, sheet.surface.word());
  }
}

}  // namespace softvox::raster::SOFTVOX_ISA
