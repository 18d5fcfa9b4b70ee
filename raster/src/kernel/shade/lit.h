// Shades solid surfaces in Shading::lit. There are three passes, each with short chains of dependent steps: the first
// places the samples on their faces, the second finds their light and their texels, and the third paints them.
#pragma once

#include "kernel/shade/lit_dapples.h"
#include "kernel/shade/lit_even_light.h"
#include "kernel/shade/smooth.h"
#include "kernel/shade/water.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The frame's fog, and the colour that tints all of its light.
class LitFog {
 public:
  explicit LitFog(const TileContext& context)
      : daylight_(context.daylight),
        tint_(context.frame.sun.colour),
        is_white_(tint_.red == 1 && tint_.green == 1 && tint_.blue == 1) {}

  Lighting at(const Floats& depth) const {
    const Transmittance transmittance = daylight_.fog_transmittance(depth);
    const Channels haze = daylight_.weighted_haze(transmittance);

    // Both round to even, so a gain of white light and the fog's weight add up to 256.
    if (is_white_) {
      const Halves gain = Halves(256) - low_half_twice(fog_weight(transmittance));
      return {{gain, as<Halves>(as<Words>(gain) & 0xFFFF)}, haze};
    }
    const auto gain = [&](float share) { return rounded(transmittance * (share * kWeightPerTransmittance)); };
    return {gains_of(gain(tint_.red), gain(tint_.green), gain(tint_.blue)), haze};
  }

  /// Whether at() leaves all colours as they are, up to each of these depths.
  bool is_clear(const Floats& depth) const {
    return is_white_ && all(lacks(fog_weight(daylight_.fog_transmittance(depth)), 0xFFFF));
  }

 private:
  Daylight daylight_;
  Colour tint_;
  bool is_white_;
};

/// Fills in the places of a patch's samples, and where in the atlas their texels are. With a `palette`, the patch shows
/// only full-size texels, and it fills in the texels themselves.
template <Blend blend, int axis>
[[gnu::noinline, gnu::flatten]] void place_lit_patch(const TileContext& context, const PatchStamps<axis>& stamps,
                                                     const AtlasLayout::Palette* palette, LitSamples& samples) {
  const PatchStamps<axis> patch = stamps;  // No store can change a local copy, so it stays in registers.
  const TexelAddresser addresser = context.addresser();
  with_texel_finder<blend>(addresser, patch, palette, [&](const auto& texel_at) {
    patch.for_each_oriented([&](Packet packet, const auto& orientation) __attribute__((always_inline, flatten)) {
      const FaceUv uv = uv_of(addresser, patch, packet, orientation);
      samples.uvs[packet].set(uv);
      samples.texels[packet] = texel_at(packet, orientation, uv);
    });
  });
}

/// Fills in what light_mixed_stamps() starts from, and returns the greatest depth in each lane. Translucent water
/// ripples, and so does not keep to its blocks.
template <Blend blend>
[[gnu::noinline, gnu::flatten]] Floats place_mixed_stamps(const TileContext& context, const MixedStamps& stamps,
                                                          LitSamples& samples) {
  const MixedStamps source = stamps;
  const TexelAddresser addresser = context.addresser();
  const Waves waves(context);
  const int last_record = context.job.last_lit_record;
  Floats furthest(0);
  source.for_each_oriented([&](Packet packet, const auto& orientation) __attribute__((always_inline, flatten)) {
    const Words word = source.surface(packet);
    const Floats depth = source.depth(packet);
    const Mask hits = source.hits(packet);
    const Mask still = lacks(word, SurfaceWord::kWater);
    const FaceUv uv = addresser.uv(source.rays, packet, source.fixed_depth(packet), orientation,
                                   blend == Blend::opaque ? hits : hits & still);
    const FaceUv in_texture = blend == Blend::opaque ? uv : waves.ripple(uv, still);
    samples.texels[packet] =
        addresser.mipmap<blend>(depth, source.inverse_on_normal(packet, orientation), word)
            .moved(addresser.index_in_tile(TexelAddresser::upright(in_texture, orientation, word)));
    samples.uvs[packet].set(uv);
    samples.light[packet] = record_offsets(last_record, word);
    furthest = choose(hits, max(furthest, depth), furthest);
  });
  return furthest;
}

/// Fills in the places, the texels and the light of mixed stamps. Returns what place_mixed_stamps() does.
template <Blend blend>
[[gnu::flatten]] Floats gather_lit_samples(const TileContext& context, const MixedStamps& source, LitSamples& samples) {
  // Stamps that show nothing but crosses and general quads have no records to read.
  MixedStamps with_faces{source.rays, source.layer, source.stamps & ~source.layer.fetched};
  Floats furthest(0);
  for_each_packet(source.stamps & source.layer.fetched, [&](Packet packet) {
    const Mask is_even = has_no_axis(source.depth(packet));
    with_faces.stamps |= StampSet{!all(is_even)} << packet.stamp;
    furthest = choose(is_even, max(furthest, source.depth(packet)), furthest);
  });
  furthest = max(furthest, place_mixed_stamps<blend>(context, with_faces, samples));
  const StampSet dappled = light_mixed_stamps(context, with_faces, samples);
  if (dappled != 0) add_dapples(context, source, dappled, samples);
  if ((source.stamps & source.layer.fetched) != 0) light_evenly(context, source, samples);
  return furthest;
}

/// Fills in the light and the texels of a placed patch. Unless `has_texels`, the samples hold their texels' indices.
template <int axis>
void finish_lit_patch(const TileContext& context, const PatchStamps<axis>& patch, const PatchRecord& record,
                      bool has_texels, LitSamples& samples) {
  const StampSet dappled = light_patch(patch.stamps, record, sunlight_on(context.frame, axis),
                                       has_texels ? nullptr : context.addresser().texels(), samples);
  if (dappled != 0) add_dapples(context, patch, dappled, samples);
}

/// Writes the colours of the samples that have a surface. None of them is further than `furthest` in its lane.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void paint_lit_samples(const TileContext& context, const Stamps& stamps,
                                                       const LitSamples& samples, const Floats& furthest) {
  const Stamps source = stamps;
  const LitFog fog(context);
  PerSample<Words>& colours = context.strip.colour;
  const auto paint_each = [&](const auto& fogged) {
    for_each_packet(
        source.stamps, [&](Packet packet) __attribute__((always_inline, flatten)) {
          store_where(source.hits(packet), colours[packet],
                      fogged(packet, exposed(samples.texels[packet], samples.light[packet])));
        });
  };
  if (fog.is_clear(furthest)) return paint_each([](Packet, const Channels& lit) { return lit.pixels() | kOpaque; });
  const ByDepth fog_at(source, [&](Packet packet) { return fog.at(source.depth(packet)); });
  paint_each([&](Packet packet, const Channels& lit) {
    const Lighting fogging = fog_at(packet);
    return (lit * fogging.gains + fogging.fog).high_bytes();
  });
}

[[gnu::noinline]] inline void shade_lit(const TileContext& context, const MixedStamps& source) {
  LitSamples samples;
  const Floats furthest = gather_lit_samples<Blend::opaque>(context, source, samples);
  paint_lit_samples(context, source, samples, furthest);
}

/// Shades a patch that has a palette and even light, by lighting the palette's colours in place of the samples. Returns
/// false, and does nothing, where shade_by_depth() does.
template <int axis>
[[gnu::noinline, gnu::flatten]] bool shade_lit_palette(const TileContext& context, const PatchStamps<axis>& stamps,
                                                       const DepthRange& depths, const AtlasLayout::Palette& palette,
                                                       const Words& light) {
  const PatchStamps<axis> patch = stamps;
  const AtlasLayout::Palette lit =
      recoloured(palette, [&](const Words& texels) { return exposed(texels, light).pixels(); });
  const LitFog fog(context);
  return shade_by_depth<Blend::opaque>(
      context, patch, depths, &lit, [&](const Floats& depth) { return fog.at(depth); },
      [](PerSample<Words>& /*indices*/) {});
}

template <int axis>
[[gnu::noinline]] void shade_lit(const TileContext& context, const PatchStamps<axis>& stamps) {
  const PatchRecord record(context.job, stamps.surface_word);
  PatchStamps<axis> patch = stamps;
  patch.surface_word = record.surface;
  const DepthRange depths = depths_of(context, patch);
  const AtlasLayout::Palette* const palette = full_size_palette(context, patch, depths);
  if constexpr (kHasRegisterTables)
    if (palette && record.is_even() &&
        shade_lit_palette(context, patch, depths, *palette, even_light_of(record, sunlight_on(context.frame, axis))))
      return;
  LitSamples samples;
  place_lit_patch<Blend::opaque>(context, patch, palette, samples);
  finish_lit_patch(context, patch, record, palette != nullptr, samples);
  paint_lit_samples(context, patch, samples, Floats(depths.furthest));
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
