// Shading::smooth of translucent surfaces, which are mostly water.
#pragma once

#include "shade_smooth.h"
#include "water.h"

namespace softvox::raster::SOFTVOX_ISA {

/// If `open_water`, the cells are a patch of water with even light.
template <bool open_water, class Cells>
[[gnu::noinline, gnu::flatten]] void shade_smooth_translucent(const Context& context, const Cells& cells) {
  const Cells source = cells;  // A copy stays in registers.
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  const TexelFinder finder = context.finder();
  const Daylight daylight = context.daylight;
  const Water water = context.frame.water;
  const Waves waves(context);
  const auto is_level_water = [&](Spot spot) {
    if constexpr (open_water)
      return Everywhere();
    else
      return Orientation::of(source.depth(spot)).across_y & ~lacks(source.surface(spot), Surface::kWater);
  };

  Plane<Words> texels;
  Plane<FacePlace> places;
  const auto index_at = mipmap_finder(finder, source);
  source.for_each_lie([&](Spot spot, const auto& lie) {
    const Mask still = lacks(source.surface(spot), Surface::kWater);
    const FacePlace place =
        open_water ? finder.rough_place(tile.rays, spot, source.fixed_time(spot), lie)
                   : finder.place(tile.rays, spot, source.fixed_time(spot), lie, source.hits(spot) & still);
    places[spot].set(place);
    const FacePlace rippled = waves.ripple(place);
    texels[spot] = index_at(
        spot, lie,
        open_water ? rippled : FacePlace{choose(still, place.u, rippled.u), choose(still, place.v, rippled.v)});
  });

  Plane<Floats> levels;
  Plane<Floats> swells;
  for_each_spot(source.cells, [&](Spot spot) {
    if constexpr (!open_water) levels[spot] = level_at(places[spot], source.surface(spot));
    swells[spot] = waves.swell(places[spot]);
    fetch(finder.texels(), texels[spot]);
  });
  source.merge_fetched(texels);

  Plane<WaterView> views;
  Plane<Clearness> unfogged;
  const ByDepth slant(source, [&](Spot spot) { return WaterSlant(tile.rays.along<1>(spot), source.depth(spot)); });
  const ByDepth unhazed(source, [&](Spot spot) { return daylight.unhazed(source.depth(spot)); });
  for_each_spot(source.cells, [&](Spot spot) {
    const WaterView seen = see_water(water, slant(spot), tile.solid.depth[spot] - source.depth(spot), swells[spot]);
    views[spot].clearness = choose(is_level_water(spot), seen.clearness, Floats(1));
    views[spot].unreflected = choose(is_level_water(spot), seen.unreflected, Floats(1));
    unfogged[spot] = unhazed(spot) * views[spot].unreflected;
  });

  for_each_spot(source.cells, [&](Spot spot) {
    const WaterView& seen = views[spot];
    const Floats level = open_water ? corner_level(source.surface(spot), 0) : levels[spot];
    const auto gain = [&](const Ramp& ramp, float deep) {
      return rounded(unfogged[spot] * (ramp.at(level) * (seen.clearness * (1 - deep) + deep)));
    };
    const Lighting lighting{gains_of(gain(daylight.red, water.deep.red), gain(daylight.green, water.deep.green),
                                     gain(daylight.blue, water.deep.blue)),
                            daylight.weighted_haze(unfogged[spot])};
    const Floats alpha = to_floats(texels[spot] >> 24) *
                         choose(is_level_water(spot), Floats(kWaterAlphaShare / 255), Floats(1.0F / 255));
    const Floats showing = (1.0F - alpha) * (seen.clearness * seen.unreflected) * 256.0F;
    const Words weight = rounded(showing);
    const Words red_weight = choose(is_level_water(spot), rounded(showing * water.redness), weight);
    const Channels filter{as<Halves>(weight | red_weight << 16), Channels::all(weight).green_alpha};
    Words& under = colours[spot];
    const Channels blended =
        Channels::of(under) * filter + lighting.channels_of(texels[spot]) *
                                           Channels{Halves(256) - filter.green_alpha, Halves(256) - filter.green_alpha};
    store_where(source.depth(spot) < tile.solid.depth[spot], under, blended.weighted_pixels());
  });
}

template <class Cells>
void shade_smooth_translucent(const Context& context, const Cells& source) {
  if constexpr (Cells::kOneFace)
    if ((source.surface_word & Surface::kWater) != 0 && has_even_light(source.surface_word))
      return shade_smooth_translucent<true>(context, source);
  shade_smooth_translucent<false>(context, source);
}

}  // namespace softvox::raster::SOFTVOX_ISA
