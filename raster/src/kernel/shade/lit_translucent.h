// Shades translucent surfaces in Shading::lit, and blends them over what is behind them.
//
// A sample's colour is a weighted sum of four: what lies behind, the surface's own lit texel, what it mirrors, and the
// fog. Only the horizontal surface of water mirrors anything, or hides what is under it by its depth.
#pragma once

#include "kernel/shade/lit.h"
#include "kernel/shade/lit_water.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The lanes that show the horizontal surface of water.
template <class Stamps>
Mask is_water_surface(const Stamps& source, Packet packet) {
  const Mask is_water = ~lacks(source.surface(packet), SurfaceWord::kWater);
  return Stamps::kHorizontal ? is_water : is_water & LaneOrientations::of(source.depth(packet)).across_y;
}

/// Lights translucent texels, which keep their alpha. The surface of water takes on the colour of deep water.
class TranslucentLight {
 public:
  explicit TranslucentLight(const Frame& frame)
      : plain_(weights_of(frame.sun.colour, {})), deep_(weights_of(frame.sun.colour, frame.water.deep)) {}

  Words of_plain(const Words& texels, const Words& light) const { return lit(texels, light, plain_); }

  Words of(const Words& texels, const Words& light, const Mask& is_water) const {
    const auto either = [&](Halves Channels::*half) {
      return as<Halves>(choose(is_water, as<Words>(deep_.*half), as<Words>(plain_.*half)));
    };
    return lit(texels, light, {either(&Channels::blue_red), either(&Channels::green_alpha)});
  }

 private:
  static Channels weights_of(const Colour& tint, const Colour& filter) {
    const auto weight = [&](float Colour::*channel) { return weight_of(Floats(tint.*channel * filter.*channel)); };
    return gains_of(weight(&Colour::red), weight(&Colour::green), weight(&Colour::blue));
  }

  static Words lit(const Words& texels, const Words& light, const Channels& weights) {
    return (exposed(texels, light) * weights).high_bytes() | (texels & kOpaque);
  }

  Channels plain_;
  Channels deep_;
};

/// The share of what lies behind that texels let through, if each step of their alpha hides `alpha_share`.
inline Floats clearness_of(const Words& texels, const Floats& alpha_share) {
  return max(1.0F - to_floats(texels >> 24) * alpha_share, Floats(0));
}

/// As place_lit_patch(), for a patch of water, which ripples.
[[gnu::noinline, gnu::flatten]] inline void place_water_patch(const TileContext& context, const PatchStamps<1>& stamps,
                                                              const AtlasLayout::Palette* palette,
                                                              LitSamples& samples) {
  const PatchStamps<1> patch = stamps;  // No store can change a local copy, so it stays in registers.
  const TexelAddresser addresser = context.addresser();
  const Waves waves(context);
  with_texel_finder<Blend::translucent>(addresser, patch, palette, [&](const auto& texel_at) {
    patch.for_each_oriented([&](Packet packet, const auto& orientation) __attribute__((always_inline, flatten)) {
      const FaceUv uv = addresser.rough_uv(patch.rays, packet, patch.fixed_depth(packet), orientation);
      samples.uvs[packet].set(uv);
      samples.texels[packet] = texel_at(packet, orientation, waves.ripple(uv));
    });
  });
}

/// Blends stamps that have no surface of water. They have all their texels and light.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void blend_lit_panes(const TileContext& context, const Stamps& stamps, StampSet some,
                                                     const LitSamples& samples) {
  const Stamps source = stamps;
  const TranslucentLight light(context.frame);
  const Daylight daylight = context.daylight;
  const Channels haze = Channels::of(Words(daylight.haze | kOpaque));
  const PerSample<Floats>& solid = context.tile.solid.depth;
  PerSample<Words>& colours = context.strip.colour;
  for_each_packet(
      some, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const Floats showing = clearness_of(samples.texels[packet], 1.0F / 255);
        const Floats behind = showing * 256.0F;
        const Floats unfogged = daylight.fog_transmittance(source.depth(packet)) * kWeightPerTransmittance;
        const Halves up_to_behind = low_half_twice(rounded(behind));
        const Halves up_to_own = low_half_twice(rounded(behind + (1.0F - showing) * unfogged));
        const Channels own = Channels::of(light.of_plain(samples.texels[packet], samples.light[packet]) | kOpaque);
        const Channels sum = Channels::of(colours[packet]).times(up_to_behind) + own.times(up_to_own - up_to_behind) +
                             haze.times(Halves(256) - up_to_own);
        store_where(source.depth(packet) < solid[packet], colours[packet], sum.weighted_pixels());
      });
}

/// Replaces the texels of stamps that have the surface of water by their lit colours.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void light_water(const TileContext& context, const Stamps& stamps, StampSet some,
                                                 LitSamples& samples) {
  const Stamps source = stamps;
  const TranslucentLight light(context.frame);
  for_each_packet(some, [&](Packet packet) {
    samples.texels[packet] = light.of(samples.texels[packet], samples.light[packet], is_water_surface(source, packet));
  });
}

/// Blends those stamps, once their texels are lit. A patch is water all over.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void blend_lit_water(const TileContext& context, const Stamps& stamps, StampSet some,
                                                     const LitSamples& samples) {
  Mirror mirror;
  mirror_sky(context, stamps, some, samples, mirror);

  const Stamps source = stamps;
  const PerSample<Floats>& solid = context.tile.solid.depth;
  const Water water = context.frame.water;
  const Daylight daylight = context.daylight;
  const auto is_water = [&](Packet packet) {
    if constexpr (Stamps::kOneFace)
      return Everywhere();
    else
      return is_water_surface(source, packet);
  };
  const ByDepth murk_per_depth(source, [&](Packet packet) {
    return WaterSlant(source.rays.template along<1>(packet), Floats(0)).murk_share * (water.murk * kDecayScale);
  });
  const ByDepth unfogged(source, [&](Packet packet) {
    return daylight.fog_transmittance(source.depth(packet)) * kWeightPerTransmittance;
  });

  // Rounding the running sums, and not the weights, makes the weights add up to 256.
  struct RunningSums {
    Words red_behind;
    Words up_to_behind;
    Words up_to_mirror;
    Words up_to_own;
  };
  PerSample<RunningSums> all_sums;
  for_each_packet(
      some, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const Floats to_floor = max(solid[packet] - source.depth(packet), Floats(0));
        const Floats clearness = scaled_decay(to_floor * murk_per_depth(packet)) * (1 / kFullDecay);
        const Floats mirrored = choose(is_water(packet), mirror.shares[packet], Floats(0));
        const Floats alpha_share = choose(is_water(packet), Floats(kWaterAlphaShare / 255), Floats(1.0F / 255));
        const Floats showing = clearness_of(samples.texels[packet], alpha_share) *
                               choose(is_water(packet), clearness, Floats(1)) * (1.0F - mirrored);
        const Floats behind = showing * 256.0F;
        const Floats clear_air = unfogged(packet);
        RunningSums& sums = all_sums[packet];
        sums.red_behind = rounded(choose(is_water(packet), behind * water.redness, behind));
        sums.up_to_behind = rounded(behind);
        sums.up_to_mirror = rounded(behind + mirrored * clear_air);
        sums.up_to_own = rounded(behind + max(1.0F - showing, mirrored) * clear_air);
      });

  const Channels haze = Channels::of(Words(daylight.haze | kOpaque));
  PerSample<Words>& colours = context.strip.colour;
  for_each_packet(
      some, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const RunningSums& sums = all_sums[packet];
        const Halves up_to_behind = low_half_twice(sums.up_to_behind);
        const Halves up_to_mirror = low_half_twice(sums.up_to_mirror);
        const Halves up_to_own = low_half_twice(sums.up_to_own);
        const Channels filter{as<Halves>(sums.up_to_behind | sums.red_behind << 16), up_to_behind};
        const Channels sum = Channels::of(colours[packet]) * filter +
                             Channels::of(mirror.colours[packet] | kOpaque).times(up_to_mirror - up_to_behind) +
                             Channels::of(samples.texels[packet] | kOpaque).times(up_to_own - up_to_mirror) +
                             haze.times(Halves(256) - up_to_own);
        store_where(source.depth(packet) < solid[packet], colours[packet], sum.weighted_pixels());
      });
}

[[gnu::noinline]] inline void shade_lit_translucent(const TileContext& context, const MixedStamps& source) {
  LitSamples samples;
  gather_lit_samples<Blend::translucent>(context, source, samples);
  StampSet with_water = 0;
  for_each_packet(source.stamps, [&](Packet packet) {
    with_water |= StampSet{any(is_water_surface(source, packet))} << packet.stamp;
  });
  if (with_water != source.stamps) blend_lit_panes(context, source, source.stamps & ~with_water, samples);
  if (with_water == 0) return;
  light_water(context, source, with_water, samples);
  blend_lit_water(context, source, with_water, samples);
}

[[gnu::noinline, gnu::flatten]] inline void shade_lit_translucent(const TileContext& context,
                                                                  const PatchStamps<1>& stamps) {
  const PatchRecord record(context.job, stamps.surface_word);
  PatchStamps<1> patch = stamps;
  patch.surface_word = record.surface;
  const AtlasLayout::Palette* const palette = full_size_palette(context, patch, depths_of(context, patch));
  LitSamples samples;
  if ((record.surface & SurfaceWord::kWater) == 0) {
    place_lit_patch<Blend::translucent>(context, patch, palette, samples);
    finish_lit_patch(context, patch, record, palette != nullptr, samples);
    return blend_lit_panes(context, patch, patch.stamps, samples);
  }

  if (palette && record.is_even()) {
    const AtlasLayout::Palette lit = recoloured(*palette, [&](const Words& texels) {
      return TranslucentLight(context.frame)
          .of(texels, even_light_of(record, sunlight_on(context.frame, 1)), Mask(true));
    });
    place_water_patch(context, patch, &lit, samples);
    finish_lit_patch(context, patch, record, true, samples);
  } else {
    place_water_patch(context, patch, palette, samples);
    finish_lit_patch(context, patch, record, palette != nullptr, samples);
    light_water(context, patch, patch.stamps, samples);
  }
  blend_lit_water(context, patch, patch.stamps, samples);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
