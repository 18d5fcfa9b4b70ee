// Shading::smooth: mipmaps, light that varies across faces, haze and water.
#pragma once

#include <type_traits>

#include "cell_sources.h"
#include "context.h"
#include "water.h"

namespace softvox::raster::SOFTVOX_ISA {

template <class Cells, class Lie>
[[gnu::always_inline]] inline Words mipmap_index(const TexelFinder& finder, const Cells& source, Spot spot,
                                                 const Floats& depth, const Lie& lie, const FacePlace& place) {
  const Words surface = source.surface(spot);
  return finder.coarser(finder.index(TexelFinder::upright(place, lie, surface), surface),
                        finder.mipmap_step(depth, source.inverse_on_normal(spot, lie), surface));
}

/// If `even`, the cells are a level patch with the same level at all its corners.
template <bool even, class Cells>
[[gnu::noinline, gnu::flatten]] void shade_smooth_solid(const Context& context, const Cells source) {
  Tile& tile = context.tile;
  const TexelFinder finder = context.finder();
  const Daylight daylight = context.daylight;
  Plane<Words> texels;
  Plane<FacePlace> places;
  for_each_spot(source.cells, [&](Spot spot) {
    const Floats depth = source.depth(spot);
    const auto lie = source.lie(depth);
    const FacePlace place = finder.place(tile.rays, spot, source.fixed_time(spot, depth), lie, source.hits(depth));
    if constexpr (!even) places[spot] = place;
    texels[spot] = mipmap_index(finder, source, spot, depth, lie, place);
  });

  const auto unfogged_at = [&](Spot spot) { return daylight.unhazed(source.depth(spot)); };
  std::conditional_t<Cells::kLevel, ByRow<Floats>, Plane<Floats>> unfogged;
  ByRow<Lighting> lighting;
  Plane<Floats> levels;
  if constexpr (Cells::kLevel)
    for_each_spot(rows_of(source.cells), [&](Spot spot) {
      unfogged[spot] = unfogged_at(spot);
      if constexpr (even) lighting[spot] = daylight.lighting(corner_level(source.surface(spot), 0), unfogged[spot]);
    });
  for_each_spot(source.cells, [&](Spot spot) {
    if constexpr (!Cells::kLevel) unfogged[spot] = unfogged_at(spot);
    if constexpr (!even) levels[spot] = level_at(places[spot], source.surface(spot));
    fetch(finder.texels(), texels[spot]);
  });
  source.merge_fetched(texels);

  for_each_spot(source.cells, [&](Spot spot) {
    const Words colour =
        even ? lighting[spot].of(texels[spot]) : daylight.lighting(levels[spot], unfogged[spot]).of(texels[spot]);
    tile.colour[spot] = Cells::kOneFace ? colour : choose(source.depth(spot) < kNothingHit, colour, tile.colour[spot]);
  });
}

template <class Cells>
[[gnu::noinline, gnu::flatten]] void shade_smooth_translucent(const Context& context, const Cells source) {
  Tile& tile = context.tile;
  const TexelFinder finder = context.finder();
  const Daylight daylight = context.daylight;
  const Water water = context.frame.water;
  const Waves waves(context);
  Plane<Words> texels;
  Plane<FacePlace> places;
  for_each_spot(source.cells, [&](Spot spot) {
    const Floats depth = source.depth(spot);
    const auto lie = source.lie(depth);
    const Mask still = lacks(source.surface(spot), Surface::kWater);
    const FacePlace place = places[spot] =
        finder.place(tile.rays, spot, source.fixed_time(spot, depth), lie, source.hits(depth) & still);
    const FacePlace rippled = waves.ripple(place);
    texels[spot] = mipmap_index(finder, source, spot, depth, lie,
                                {choose(still, place.u, rippled.u), choose(still, place.v, rippled.v)});
  });

  Plane<Floats> levels;
  Plane<Floats> swells;
  for_each_spot(source.cells, [&](Spot spot) {
    levels[spot] = level_at(places[spot], source.surface(spot));
    swells[spot] = waves.swell(places[spot]);
    fetch(finder.texels(), texels[spot]);
  });
  source.merge_fetched(texels);

  Plane<WaterView> views;
  Plane<Floats> unhazed;
  for_each_spot(source.cells, [&](Spot spot) {
    views[spot] = see_water(water, tile, spot, source.depth(spot), source.surface(spot), swells[spot]);
    unhazed[spot] = daylight.unhazed(source.depth(spot));
  });

  for_each_spot(source.cells, [&](Spot spot) {
    const WaterView& seen = views[spot];
    const Floats unfogged = unhazed[spot] * seen.unreflected;
    const auto gain = [&](const Ramp& ramp, float deep) {
      return rounded(unfogged * (ramp.at(levels[spot]) * (seen.clearness * (1 - deep) + deep)));
    };
    const Lighting lighting{gains_of(gain(daylight.red, water.deep.red), gain(daylight.green, water.deep.green),
                                     gain(daylight.blue, water.deep.blue)),
                            daylight.weighted_haze(unfogged)};
    const Floats alpha =
        to_floats(texels[spot] >> 24) * choose(seen.is_level, Floats(kWaterAlphaShare / 255), Floats(1.0F / 255));
    const Floats showing = (1.0F - alpha) * (seen.clearness * seen.unreflected);
    const Words weight = weight_of(showing);
    const Words red_weight = choose(seen.is_level, weight_of(showing * water.redness), weight);
    const Channels filter{as<Halves>(weight | red_weight << 16), Channels::all(weight).green_alpha};
    Words& under = tile.colour[spot];
    const Channels blended =
        Channels::of(under) * filter + lighting.channels_of(texels[spot]) * Channels::all(Words(256) - weight);
    under = choose(source.depth(spot) < tile.solid.depth[spot], blended.weighted_pixels(), under);
  });
}

template <Blend blend, class Cells>
void shade_smooth(const Context& context, const Cells& source) {
  if constexpr (blend == Blend::translucent) {
    shade_smooth_translucent(context, source);
  } else {
    if constexpr (Cells::kLevel) {
      const std::uint32_t levels = source.patch.surface >> Surface::kLightShift;
      if (levels == (levels & 15) * 0x1111) return shade_smooth_solid<true>(context, source);
    }
    shade_smooth_solid<false>(context, source);
  }
}

}  // namespace softvox::raster::SOFTVOX_ISA
