// The two kinds of cells that are shaded. Shading is written once, for both.
#pragma once

#include "fetch.h"
#include "lighting.h"
#include "texel.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Cells in which each sample has its own surface, or none.
struct MixedCells {
  static constexpr bool kOneFace = false;
  static constexpr bool kLevel = false;

  const Rays& rays;
  const Layer& layer;
  CellSet cells;

  Floats depth(Spot spot) const { return layer.depth[spot]; }
  Floats fixed_time(Spot spot) const { return depth(spot) * kFixedOne; }
  Words surface(Spot spot) const { return layer.surface[spot]; }
  Mask hits(Spot spot) const { return depth(spot) < kNothingHit; }

  /// Calls `visit(spot, lie)`.
  template <class Visit>
  [[gnu::always_inline]] void for_each_lie(const Visit& visit) const {
    for_each_spot(cells & ~layer.with_sides, [&](Spot spot) { visit(spot, KnownOrientation<1>()); });
    for_each_spot(cells & layer.with_sides, [&](Spot spot) { visit(spot, Orientation::of(depth(spot))); });
  }

  template <class Lie>
  Floats inverse_on_normal(Spot spot, const Lie& lie) const {
    return lie.on_normal(rays.inverse<0>(spot), rays.inverse<1>(spot), rays.inverse<2>(spot));
  }

  /// Puts in the texels that were fetched during coverage.
  void merge_fetched(Plane<Words>& texels) const {
    for_each_spot(cells & layer.fetched, [&](Spot spot) {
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
  CellSet cells;
  float plane;
  std::uint32_t surface_word;

  Floats depth(Spot spot) const { return rays.depth_at<axis>(plane, spot); }
  Floats fixed_time(Spot spot) const { return rays.depth_at<axis>(plane * kFixedOne, spot); }
  Words surface(Spot /*spot*/) const { return {surface_word}; }
  static Everywhere hits(Spot /*spot*/) { return {}; }

  template <class Visit>
  [[gnu::always_inline]] void for_each_lie(const Visit& visit) const {
    for_each_spot(cells, [&](Spot spot) { visit(spot, KnownOrientation<axis>()); });
  }

  Floats inverse_on_normal(Spot spot, KnownOrientation<axis> /*lie*/) const { return rays.fresh_inverse<axis>(spot); }
  void merge_fetched(Plane<Words>& /*texels*/) const {}
};

template <class Cells, class Lie>
[[gnu::always_inline]] inline FacePlace place_of(const TexelFinder& finder, const Cells& source, Spot spot,
                                                 const Lie& lie) {
  return finder.place(source.rays, spot, source.fixed_time(spot), lie, source.hits(spot));
}

/// A function of a spot that takes only its depth, surface and rise. In a level patch it is worked out once a row.
template <class Cells, class Function>
class ByDepth {
 public:
  ByDepth(const Cells& source, const Function& function) : function_(function) {
    if constexpr (Cells::kLevel) for_each_spot(rows_of(source.cells), [&](Spot spot) { rows_[spot] = function(spot); });
  }

  auto operator()(Spot spot) const {
    if constexpr (Cells::kLevel)
      return rows_[spot];
    else
      return function_(spot);
  }

 private:
  Function function_;
  std::conditional_t<Cells::kLevel, ByRow<std::invoke_result_t<Function, Spot>>, bool> rows_;
};

/// Lights the texels, and lays them on the tile's colour.
template <Blend blend, class Cells>
[[gnu::always_inline]] inline void paint(Plane<Words>& colours, const Tile& tile, const Cells& source, Spot spot,
                                         const Lighting& light, const Words& texels) {
  Words& under = colours[spot];
  if constexpr (blend == Blend::translucent)
    store_where(source.depth(spot) < tile.solid.depth[spot], under,
                mix(under, light.channels_of(texels), weight_of_alpha(texels)));
  else
    store_where(source.hits(spot), under, light.of(texels));
}

}  // namespace softvox::raster::SOFTVOX_ISA
