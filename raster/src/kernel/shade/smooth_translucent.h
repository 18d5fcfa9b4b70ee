// Shades translucent surfaces in Shading::smooth, and blends them over what is behind them.
//
// All water ripples. The horizontal surface of water also reflects the fog's colour, and hides what is under it the
// more, the deeper that lies: see water.h. Any other surface is blended by its alpha alone. It goes through the same
// steps, with a transmittance of 1 and no reflection.
#pragma once

#include "kernel/shade/smooth.h"
#include "kernel/shade/water.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// `open_water` promises that the stamps are a patch of water with even light, which spares all choices between lanes.
template <bool open_water, class Stamps>
[[gnu::noinline, gnu::flatten]] void shade_smooth_translucent(const TileContext& context, const Stamps& stamps) {
  const Stamps source = stamps;  // No store can change a local copy, so it stays in registers.
  Tile& tile = context.tile;
  PerSample<Words>& colours = context.strip.colour;
  const TexelAddresser addresser = context.addresser();
  const Daylight daylight = context.daylight;
  const Water water = context.frame.water;
  const Waves waves(context);
  const auto is_water_surface = [&](Packet packet) {
    if constexpr (open_water)
      return Everywhere();
    else
      return LaneOrientations::of(source.depth(packet)).across_y & ~lacks(source.surface(packet), SurfaceWord::kWater);
  };

  PerSample<Words> texels;
  PerSample<FaceUv> uvs;
  PerSample<Floats> swells;
  const AtlasLayout::Palette* palette = nullptr;
  if constexpr (Stamps::kOneFace) palette = full_size_palette(context, source, depths_of(context, source));
  with_texel_finder<Blend::translucent>(addresser, source, palette, [&](const auto& texel_at) {
    source.for_each_oriented([&](Packet packet, const auto& orientation) {
      const Mask still = lacks(source.surface(packet), SurfaceWord::kWater);
      const FaceUv uv = open_water ? addresser.rough_uv(tile.rays, packet, source.fixed_depth(packet), orientation)
                                   : addresser.uv(tile.rays, packet, source.fixed_depth(packet), orientation,
                                                  source.hits(packet) & still);
      if constexpr (!open_water) uvs[packet].set(uv);
      texels[packet] = texel_at(packet, orientation, open_water ? waves.ripple(uv) : waves.ripple(uv, still));
      swells[packet] = waves.swell(uv);
    });
  });

  PerSample<Floats> levels;
  PerSample<WaterView> views;
  PerSample<Transmittance> unfogged;
  const ByDepth slant(source, [&](Packet packet) {
    return WaterSlant(tile.rays.along<1>(packet), Projector::apparent_distance(context.view, source.depth(packet)));
  });
  const ByDepth fog_transmittance(source,
                                  [&](Packet packet) { return daylight.fog_transmittance(source.depth(packet)); });
  for_each_packet(source.stamps, [&](Packet packet) {
    const WaterView seen =
        see_water(water, slant(packet), tile.solid.depth[packet] - source.depth(packet), swells[packet]);
    views[packet].transmittance = choose(is_water_surface(packet), seen.transmittance, Floats(1));
    views[packet].unreflected = choose(is_water_surface(packet), seen.unreflected, Floats(1));
    unfogged[packet] = fog_transmittance(packet) * views[packet].unreflected;
    if constexpr (!open_water) levels[packet] = level_at(uvs[packet], source.surface(packet));
    if (!palette) fetch(addresser.texels(), texels[packet]);
  });
  source.merge_fetched(texels);

  for_each_packet(source.stamps, [&](Packet packet) {
    const WaterView& seen = views[packet];
    const Floats level = open_water ? corner_level(source.surface(packet), 0) : levels[packet];
    const auto gain = [&](const LightRamp& ramp, float deep) {
      return rounded(unfogged[packet] * (ramp.at(level) * (seen.transmittance * (1 - deep) + deep)));
    };
    const Lighting lighting{gains_of(gain(daylight.red, water.deep.red), gain(daylight.green, water.deep.green),
                                     gain(daylight.blue, water.deep.blue)),
                            daylight.weighted_haze(unfogged[packet])};
    const Floats alpha = to_floats(texels[packet] >> 24) *
                         choose(is_water_surface(packet), Floats(kWaterAlphaShare / 255), Floats(1.0F / 255));
    const Floats showing = (1.0F - alpha) * (seen.transmittance * seen.unreflected) * 256.0F;
    const Words weight = rounded(showing);
    const Words red_weight = choose(is_water_surface(packet), rounded(showing * water.redness), weight);
    const Channels filter{as<Halves>(weight | red_weight << 16), Channels::all(weight).green_alpha};
    Words& under = colours[packet];
    const Channels blended =
        Channels::of(under) * filter + lighting.channels_of(texels[packet]) *
                                           Channels{Halves(256) - filter.green_alpha, Halves(256) - filter.green_alpha};
    store_where(source.depth(packet) < tile.solid.depth[packet], under, blended.weighted_pixels());
  });
}

template <class Stamps>
void shade_smooth_translucent(const TileContext& context, const Stamps& source) {
  if constexpr (Stamps::kOneFace)
    if ((source.surface_word & SurfaceWord::kWater) != 0 && has_even_light(source.surface_word))
      return shade_smooth_translucent<true>(context, source);
  shade_smooth_translucent<false>(context, source);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
