// Shading::smooth of solid surfaces: mipmaps, light that varies across faces, and haze.
#pragma once

#include "shade_patch.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Gives a function from a place on a face, as `(spot, lie, place)`, to where in the atlas its texel is.
template <class Cells>
[[gnu::always_inline]] inline auto mipmap_finder(const TexelFinder& finder, const Cells& source) {
  const auto mipmap_at = [&](Spot spot, const auto& lie) {
    return finder.mipmap(source.depth(spot), source.inverse_on_normal(spot, lie), source.surface(spot));
  };
  const auto of_row = [=](Spot spot) {
    if constexpr (Cells::kLevel) return mipmap_at(spot, KnownOrientation<1>());
  };
  return [=, &finder, &source, rows = ByDepth(source, of_row)](Spot spot, const auto& lie, const FacePlace& place) {
    const Words index = finder.index(TexelFinder::upright(place, lie, source.surface(spot)), source.surface(spot));
    if constexpr (Cells::kLevel)
      return rows(spot).moved(index);
    else
      return mipmap_at(spot, lie).moved(index);
  };
}

/// With a `palette`, the cells are a patch that shows only full-size texels.
template <class Cells>
[[gnu::noinline, gnu::flatten]] void shade_smooth_samples(const Context& context, const Cells& cells,
                                                          const Atlas::Palette* palette) {
  const Cells source = cells;  // A copy stays in registers.
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  const TexelFinder finder = context.finder();
  const Daylight daylight = context.daylight;
  Plane<Words> texels;
  Plane<FacePlace> places;
  const auto find = [&](const auto& texel_at) {
    source.for_each_lie([&](Spot spot, const auto& lie) {
      const FacePlace place = place_of(finder, source, spot, lie);
      places[spot].set(place);
      texels[spot] = texel_at(spot, lie, place);
    });
  };
  const ByDepth unhazed(source, [&](Spot spot) { return daylight.unhazed(source.depth(spot)); });
  Plane<Clearness> clearness;
  Plane<Floats> levels;
  const auto weigh = [&](Spot spot) {
    clearness[spot] = unhazed(spot);
    levels[spot] = level_at(places[spot], source.surface(spot));
  };
  if (Cells::kOneFace && palette) {
    find([&, numbers = ColourNumbers(*palette), table = ByColour(palette->colours.data())](Spot spot, const auto& lie,
                                                                                           const FacePlace& place) {
      return table.at(numbers.at(TexelFinder::upright(place, lie, source.surface(spot))));
    });
    for_each_spot(source.cells, weigh);
  } else {
    find(mipmap_finder(finder, source));
    for_each_spot(source.cells, [&](Spot spot) {
      weigh(spot);
      fetch(finder.texels(), texels[spot]);
    });
    source.merge_fetched(texels);
  }
  for_each_spot(source.cells, [&](Spot spot) {
    paint<Blend::opaque>(colours, tile, source, spot, daylight.lighting(levels[spot], clearness[spot]), texels[spot]);
  });
}

inline void shade_smooth(const Context& context, const MixedCells& source) {
  shade_smooth_samples(context, source, nullptr);
}

template <int axis>
[[gnu::noinline, gnu::flatten]] void shade_smooth(const Context& context, const PatchCells<axis>& cells) {
  const PatchCells<axis> patch = cells;
  const TexelFinder finder = context.finder();
  const DepthRange depths = depths_of(context, patch);
  const Atlas::Palette* palette =
      finder.is_full_size(depths.furthest, patch.plane) ? palette_of(context, patch.surface_word) : nullptr;
  const auto lighting_at = [&](const Floats& depth) {
    return context.daylight.lighting(corner_level(Words(patch.surface_word), 0), context.daylight.unhazed(depth));
  };
  const auto find_texels = [&](Plane<Words>& indices) {
    const auto index_at = mipmap_finder(finder, patch);
    patch.for_each_lie(
        [&](Spot spot, auto lie) { indices[spot] = index_at(spot, lie, place_of(finder, patch, spot, lie)); });
  };
  if (!has_even_light(patch.surface_word) ||
      !shade_by_depth<Blend::opaque>(context, patch, depths, palette, lighting_at, find_texels))
    shade_smooth_samples(context, cells, palette);
}

}  // namespace softvox::raster::SOFTVOX_ISA
