// Shading::flat. Each sample is shaded once, after its nearest surface is known.
#pragma once

#include "colour.h"
#include "context.h"
#include "fetch.h"

namespace softvox::raster::SOFTVOX_ISA {

inline bool is_grey(const Colour& colour) { return colour.red == colour.green && colour.green == colour.blue; }

/// Lights and fogs a layer's texels, and lays them over the tile's colour. If `grey`, so are both Lights.
template <Blend layer_blend, bool grey>
void light_flat(const Context& context, const Layer& layer, const Plane<Words>& texels) {
  Tile& tile = context.tile;
  const Light sun = context.frame.sun;
  const Light shadow = context.frame.shadow;
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats depth = layer.depth[spot];
    const Words surface = layer.surface[spot];
    const Mask sunlit = lacks(surface, Surface::kShadow);
    const auto either = [&](float in_sun, float in_shadow) {
      return choose(sunlit, Floats(in_sun), Floats(in_shadow));
    };

    const Floats kept = decay(depth * either(sun.fog_density * kDecayScale, shadow.fog_density * kDecayScale)) * 256.0F;
    const Floats lit = kept * to_floats(surface >> Surface::kLightShift);
    const auto gain = [&](float Colour::*channel) {
      constexpr float kScale = 1 / Surface::kFullBrightness;
      return rounded(lit * either(sun.colour.*channel * kScale, shadow.colour.*channel * kScale));
    };
    const Channels gains =
        grey ? Channels::all(gain(&Colour::green))
             : Channels{as<Halves>(gain(&Colour::blue) | gain(&Colour::red) << 16), as<Halves>(gain(&Colour::green))};
    const Channels fog = Channels::of(choose(sunlit, Words(sun.fog), Words(shadow.fog)));
    const Words texel = layer.fetched == 0 ? texels[spot] : texels_at(layer, spot, texels);
    const Words colour =
        (Channels::of(texel) * gains + fog * Channels::all(Words(256) - rounded(kept))).weighted_pixels() | kOpaque;

    Words& under = tile.colour[spot];
    if constexpr (layer_blend == Blend::translucent)
      under = choose(depth < tile.solid.depth[spot], mix(under, colour, weight_of_alpha(texel)), under);
    else
      under = choose(depth < kNothingHit, colour, under);
  });
}

template <Blend layer_blend>
void shade_flat(const Context& context, const Layer& layer) {
  const TexelFinder finder = context.finder;
  const Rays& rays = context.tile.rays;
  Plane<Words> texels;
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats depth = layer.depth[spot];
    const Words surface = layer.surface[spot];
    const Orientation lie = Orientation::of(depth);
    const FacePlace place = finder.place(rays, spot, depth, lie, depth < kNothingHit);
    texels[spot] = finder.index(TexelFinder::upright(place, lie, surface), surface);
  });
  fetch(finder.texels(), layer.touched, texels);
  if (is_grey(context.frame.sun.colour) && is_grey(context.frame.shadow.colour))
    light_flat<layer_blend, true>(context, layer, texels);
  else
    light_flat<layer_blend, false>(context, layer, texels);
}

}  // namespace softvox::raster::SOFTVOX_ISA
