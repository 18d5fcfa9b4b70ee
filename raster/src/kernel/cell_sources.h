// The two kinds of cells that are shaded. Shading is written once, for both.
#pragma once

#include "fetch.h"
#include "texel.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Cells in which each sample has its own surface, or none.
struct MixedCells {
  static constexpr bool kOneFace = false;
  static constexpr bool kLevel = false;

  const Rays& rays;
  const Layer& layer;
  CellSet cells;

  MixedCells(const Rays& tile_rays, const Layer& of) : rays(tile_rays), layer(of), cells(of.touched & ~of.patched) {}

  Floats depth(Spot spot) const { return layer.depth[spot]; }
  Words surface(Spot spot) const { return layer.surface[spot]; }
  static Orientation lie(const Floats& depth) { return Orientation::of(depth); }
  static Floats fixed_time(Spot /*spot*/, const Floats& depth) { return depth * kFixedOne; }
  static Mask hits(const Floats& depth) { return depth < kNothingHit; }

  Floats inverse_on_normal(Spot spot, const Orientation& lie) const {
    return lie.on_normal(rays.inverse<0>(spot), rays.inverse<1>(spot), rays.inverse<2>(spot));
  }

  /// Puts in the texels that were fetched during coverage.
  void merge_fetched(Plane<Words>& texels) const {
    for_each_spot(layer.fetched, [&](Spot spot) {
      texels[spot] = choose(lacks(layer.surface[spot], Surface::kFetched), texels[spot], layer.fetched_texel[spot]);
    });
  }
};

/// The cells of a patch across `axis`. If it is level, its depth depends on the row alone.
template <int axis>
struct PatchCells {
  static constexpr bool kOneFace = true;
  static constexpr bool kLevel = axis == 1;

  const Rays& rays;
  Patch patch;
  CellSet cells;

  PatchCells(const Rays& tile_rays, const Patch& its) : rays(tile_rays), patch(its), cells(its.cells) {}

  Floats depth(Spot spot) const { return patch.depth<axis>(rays, spot); }
  Floats fixed_time(Spot spot, const Floats& /*depth*/) const {
    return depth_of(rays.fresh_inverse<axis>(spot) * (patch.plane * kFixedOne), axis);
  }
  Words surface(Spot /*spot*/) const { return {patch.surface}; }
  static KnownOrientation<axis> lie(const Floats& /*depth*/) { return {}; }
  static Everywhere hits(const Floats& /*depth*/) { return {}; }
  Floats inverse_on_normal(Spot spot, KnownOrientation<axis> /*lie*/) const { return rays.fresh_inverse<axis>(spot); }
  void merge_fetched(Plane<Words>& /*texels*/) const {}
};

}  // namespace softvox::raster::SOFTVOX_ISA
