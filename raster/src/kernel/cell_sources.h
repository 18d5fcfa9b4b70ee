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

  Floats first_depth(Spot spot) const { return layer.depth[spot]; }
  Floats depth(Spot spot) const { return layer.depth[spot]; }
  Words surface(Spot spot) const { return layer.surface[spot]; }
  static Orientation lie(const Floats& depth) { return Orientation::of(depth); }
  static Signs hits(const Floats& depth) { return Signs::less(depth, Floats(kNothingHit)); }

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
  Layer& layer;
  Patch patch;
  CellSet cells;

  PatchCells(const Rays& tile_rays, Layer& of, const Patch& its)
      : rays(tile_rays), layer(of), patch(its), cells(its.cells) {}

  /// Works the depth out, and leaves it in the layer.
  Floats first_depth(Spot spot) const { return layer.depth[spot] = patch.depth<axis>(rays, spot); }
  Floats depth(Spot spot) const { return kLevel ? patch.depth<axis>(rays, spot) : layer.depth[spot]; }
  Words surface(Spot /*spot*/) const { return {patch.surface}; }
  static KnownOrientation<axis> lie(const Floats& /*depth*/) { return {}; }
  static Signs hits(const Floats& /*depth*/) { return Signs::all(); }
  Floats inverse_on_normal(Spot spot, KnownOrientation<axis> /*lie*/) const { return rays.fresh_inverse<axis>(spot); }
  void merge_fetched(Plane<Words>& /*texels*/) const {}
};

/// What light and fog do to a texel.
struct Lighting {
  Channels gains;
  Channels fog;  ///< Already weighted, and with the half that rounds.

  Channels channels_of(const Words& texels) const {
    const Channels sums = Channels::of(texels) * gains + fog;
    return {sums.blue_red >> 8, as<Halves>(as<Words>(sums.green_alpha >> 8) | 0x00FF0000)};
  }
  Words of(const Words& texels) const {
    const Channels sums = Channels::of(texels) * gains + fog;
    return as<Words>(sums.blue_red >> 8) | (as<Words>(sums.green_alpha) & 0xFF00) | kOpaque;
  }
};

/// `unfogged` and the gains are out of 256.
inline Channels weighted_fog(const Words& fog, const Floats& unfogged) {
  return Channels::of(fog) * Channels::all(Words(256) - rounded(unfogged)) + Channels::all(Words(128));
}
inline Channels gains_of(const Floats& red, const Floats& green, const Floats& blue) {
  return {as<Halves>(rounded(blue) | rounded(red) << 16), as<Halves>(rounded(green))};
}

}  // namespace softvox::raster::SOFTVOX_ISA
