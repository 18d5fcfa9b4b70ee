// Shading::smooth: mipmaps, light that varies across faces, haze and water.
#pragma once

#include <algorithm>

#include "colour.h"
#include "context.h"
#include "fetch.h"
#include "water.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The light level at a place in a block. Bilinear, so it has no diagonal and matches its neighbours along their edges.
inline Floats level_at(const FacePlace& place, const Words& surface) {
  const auto corner = [&](int index) { return to_floats(surface >> (Surface::kLightShift + 4 * index) & 15); };
  const auto share = [](const Words& fixed) { return to_floats(fixed & kFractionMask) * (1 / kFixedOne); };
  const auto between = [](const Floats& from, const Floats& to, const Floats& part) {
    return from + (to - from) * part;
  };
  const Floats u = share(place.u);
  return between(between(corner(0), corner(1), u), between(corner(2), corner(3), u), share(place.v));
}

/// One channel of the line through the two Lights.
struct Ramp {
  float darkest;
  float per_level;

  Ramp(const Frame& frame, float Colour::*channel) {
    const float sun = frame.sun.colour.*channel;
    const float slope = (sun - frame.shadow.colour.*channel) / (Surface::kSunLevel - Surface::kShadowLevel);
    darkest = std::clamp(sun - slope * Surface::kSunLevel, 0.0F, 1.0F);
    per_level = (sun - darkest) / Surface::kSunLevel;
  }

  Floats at(const Floats& level) const { return level * per_level + darkest; }
};

template <Blend layer_blend>
[[gnu::noinline, gnu::flatten]] void shade_smooth(const Context& context, const Layer& layer) {
  constexpr bool kTranslucent = layer_blend == Blend::translucent;
  Tile& tile = context.tile;
  const Rays& rays = tile.rays;
  const TexelFinder finder = context.finder;
  const Waves waves(context);
  Plane<Words> texels;
  Plane<Floats> levels;
  Plane<Floats> swells;
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats depth = layer.depth[spot];
    const Words surface = layer.surface[spot];
    const Orientation lie = Orientation::of(depth);
    const Mask still = lacks(surface, Surface::kWater);
    FacePlace place =
        finder.place(rays, spot, depth, lie, kTranslucent ? still & (depth < kNothingHit) : depth < kNothingHit);
    levels[spot] = level_at(place, surface);
    if constexpr (kTranslucent) {
      swells[spot] = waves.swell(place);
      const FacePlace rippled = waves.ripple(place);
      place = {choose(still, place.u, rippled.u), choose(still, place.v, rippled.v)};
    }
    texels[spot] = finder.coarser(finder.index(TexelFinder::upright(place, lie, surface), surface),
                                  finder.mipmap_step(rays, spot, depth, lie, surface));
  });
  for_each_spot(layer.touched, [&](Spot spot) { fetch(finder.texels(), texels[spot]); });

  const Ramp red(context.frame, &Colour::red);
  const Ramp green(context.frame, &Colour::green);
  const Ramp blue(context.frame, &Colour::blue);
  const Water water = context.frame.water;
  const float density = context.frame.sun.fog_density;
  const Channels haze = Channels::of(Words(context.frame.sun.fog));
  for_each_spot(layer.touched, [&](Spot spot) {
    const Floats depth = layer.depth[spot];
    const Words texel = layer.fetched == 0 ? texels[spot] : texels_at(layer, spot, texels);
    Floats kept = decay(depth * depth * (density * density * kDecayScale));
    std::array light{red.at(levels[spot]), green.at(levels[spot]), blue.at(levels[spot])};
    Words opacity;
    Words red_showing;
    if constexpr (kTranslucent) {
      const WaterView seen = see_water(water, tile, spot, swells[spot]);
      const auto deepen = [&](Floats& channel, float deep) { channel *= seen.clearness * (1 - deep) + deep; };
      deepen(light[0], water.deep.red);
      deepen(light[1], water.deep.green);
      deepen(light[2], water.deep.blue);
      kept *= seen.unreflected;
      const Floats showing = (1.0F - to_floats(texel >> 24) * seen.alpha_scale) * (seen.clearness * seen.unreflected);
      opacity = Words(256) - weight_of(showing);
      red_showing = weight_of(showing * seen.redness);
    }
    kept *= 256.0F;
    const Channels gains{as<Halves>(rounded(kept * light[2]) | rounded(kept * light[0]) << 16),
                         as<Halves>(rounded(kept * light[1]))};
    const Words colour =
        (Channels::of(texel) * gains + haze * Channels::all(Words(256) - rounded(kept))).weighted_pixels() | kOpaque;

    Words& under = tile.colour[spot];
    if constexpr (kTranslucent) {
      const Channels showing = Channels::all(Words(256) - opacity);
      const Channels filter{as<Halves>((Words(256) - opacity) | red_showing << 16), showing.green_alpha};
      const Channels blended = Channels::of(under) * filter + Channels::of(colour) * Channels::all(opacity);
      under = choose(depth < tile.solid.depth[spot], blended.weighted_pixels(), under);
    } else {
      under = choose(depth < kNothingHit, colour, under);
    }
  });
}

}  // namespace softvox::raster::SOFTVOX_ISA
