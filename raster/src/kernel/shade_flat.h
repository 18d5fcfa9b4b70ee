// Shading::flat. Each sample is shaded once, after its nearest surface is known.
#pragma once

#include "colour.h"
#include "context.h"
#include "fetch.h"

namespace softvox::raster::SOFTVOX_ISA {

inline bool is_grey(const Colour& colour) { return colour.red == colour.green && colour.green == colour.blue; }

/// The work is in passes, each with short chains of dependent steps, so that the processor can overlap many cells.
/// If `grey`, so are both Lights. Unless `shadowed`, no surface is in shadow.
template <Blend layer_blend, bool grey, bool shadowed>
[[gnu::noinline, gnu::flatten]] void shade_flat_cells(const Context& context, const Layer& layer) {
  Tile& tile = context.tile;
  const TexelFinder finder = context.finder;
  const Light sun = context.frame.sun;
  const Light shadow = context.frame.shadow;
  const auto either = [&](Spot spot, const auto& in_sun, const auto& in_shadow) {
    return shadowed ? choose(lacks(layer.surface[spot], Surface::kShadow), in_sun, in_shadow) : in_sun;
  };

  Plane<Words> texels;
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats depth = layer.depth[spot];
    const Words surface = layer.surface[spot];
    const Orientation lie = Orientation::of(depth);
    const FacePlace place = finder.place(tile.rays, spot, depth, lie, depth < kNothingHit);
    texels[spot] = finder.index(TexelFinder::upright(place, lie, surface), surface);
  });

  Plane<Floats> unfogged;
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats density =
        either(spot, Floats(sun.fog_density * kDecayScale), Floats(shadow.fog_density * kDecayScale));
    unfogged[spot] = decay(layer.depth[spot] * density) * 256.0F;
    fetch(finder.texels(), texels[spot]);
  });
  for_each_spot(layer.fetched, [&](Spot spot) { texels[spot] = texels_at(layer, spot, texels); });

  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats lit = unfogged[spot] * to_floats(layer.surface[spot] >> Surface::kLightShift);
    const auto gain = [&](float Colour::*channel) {
      constexpr float kScale = 1 / Surface::kFullBrightness;
      return rounded(lit * either(spot, Floats(sun.colour.*channel * kScale), Floats(shadow.colour.*channel * kScale)));
    };
    const Channels gains =
        grey ? Channels::all(gain(&Colour::green))
             : Channels{as<Halves>(gain(&Colour::blue) | gain(&Colour::red) << 16), as<Halves>(gain(&Colour::green))};
    const Channels fog = Channels::of(either(spot, Words(sun.fog), Words(shadow.fog)));
    const Words colour =
        (Channels::of(texels[spot]) * gains + fog * Channels::all(Words(256) - rounded(unfogged[spot])))
            .weighted_pixels() |
        kOpaque;
    const Floats depth = layer.depth[spot];
    Words& under = tile.colour[spot];
    if constexpr (layer_blend == Blend::translucent)
      under = choose(depth < tile.solid.depth[spot], mix(under, colour, weight_of_alpha(texels[spot])), under);
    else
      under = choose(depth < kNothingHit, colour, under);
  });
}

template <Blend layer_blend>
void shade_flat(const Context& context, const Layer& layer) {
  if (!is_grey(context.frame.sun.colour) || !is_grey(context.frame.shadow.colour))
    shade_flat_cells<layer_blend, false, true>(context, layer);
  else if ((layer.surface_bits & Surface::kShadow) != 0)
    shade_flat_cells<layer_blend, true, true>(context, layer);
  else
    shade_flat_cells<layer_blend, true, false>(context, layer);
}

}  // namespace softvox::raster::SOFTVOX_ISA
