// The light of Shading::lit on each sample, and what it does to a texel. Light is a pixel in which 128 leaves a texel
// as it is.
#pragma once

#include "kernel/shade/lit_sources.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Adds two lights, with each channel held at 255.
inline Words added_light(const Words& one, const Words& other) {
  using Bytes = xsimd::batch<std::uint8_t, Arch>;
  return as<Words>(sadd(as<Bytes>(one), as<Bytes>(other)));
}

/// Multiplies texels by a light. Above the knee, a channel rises only a quarter as fast, so that pale textures keep
/// their detail in the sun. The alpha means nothing.
inline Channels exposed(const Words& texels, const Words& light) {
  constexpr int kKnee = 224;
  const auto curve = [](const Halves& product) {
    const SignedHalves pressed = as<SignedHalves>((product >> 9) + Halves(kKnee - kKnee / 4));
    return as<Halves>(lesser(lesser(as<SignedHalves>(product >> 7), pressed), SignedHalves(255)));
  };
  const Channels products = Channels::of(texels) * Channels::of(light);
  return {curve(products.blue_red), curve(products.green_alpha)};
}

/// Where samples are between the corners of their block's face, in 256ths. Each value is in both halves of a lane. The
/// corners 0 to 3 have the weights `256 - u - v + both`, `u - both`, `v - both` and `both`, which add up to 256.
struct CornerShares {
  Halves u;
  Halves v;
  Halves both;

  explicit CornerShares(const FaceUv& uv) : u(share_of(uv.u)), v(share_of(uv.v)), both(u * v >> 8) {}

 private:
  static Halves share_of(const Words& fixed) { return low_half_twice(fixed << (16 - kFractionBits)) >> 8; }
};

/// The light between the corners of each lane's own record.
inline Words light_between_corners(const LaneRecords& record, const CornerShares& shares) {
  constexpr std::uint32_t kLowHalf = 0xFFFF;
  const auto pair = [](const Halves& low, const Halves& high) {
    return as<Halves>(merge_bits(kLowHalf, as<Words>(low), as<Words>(high)));
  };
  const Halves of_odd = pair(shares.u - shares.both, shares.both);  // The weights of the corners 1 and 3.
  const Halves of_even = pair(Halves(256) - shares.v, shares.v) - of_odd;

  // A half of a record's word is an even corner plus 256 times an odd one. Multiplying it whole adds 256 times too much
  // of the odd one, which this takes back. The sum fits in 16 bits, so it does no harm that the products wrap.
  const Halves of_odd_alone = of_odd - (of_even << 8);
  const auto two_sums = [&](const Words& corners) {
    return wrapping_product(as<Halves>(corners), of_even) + wrapping_product(as<Halves>(corners) >> 8, of_odd_alone);
  };
  const Halves blue = two_sums(record.blue);
  const Halves green = two_sums(record.green);
  const Halves red = two_sums(record.red);
  const Halves blue_red = pair(blue, red) + swapped_halves(pair(red, blue));
  return as<Words>(blue_red >> 8) | (as<Words>(green + swapped_halves(green)) & 0xFF00);
}

/// The same for one record. Its sum is regrouped by the three shares, whose factors are then worked out only once.
class CornerLight {
 public:
  explicit CornerLight(const PatchRecord& record) {
    const auto corner = [&](int index) { return Channels::of(Words(record.corner(index))); };
    first_ = corner(0) * Channels::all(Words(256));
    per_u_ = corner(1) - corner(0);
    per_v_ = corner(2) - corner(0);
    per_both_ = corner(3) - corner(2) - per_u_;
  }

  Words at(const CornerShares& shares) const {
    return ((first_ + per_u_.times(shares.u)) + (per_v_.times(shares.v) + per_both_.times(shares.both))).high_bytes();
  }

 private:
  Channels first_;
  Channels per_u_;
  Channels per_v_;
  Channels per_both_;
};

/// Shifts a record's surface word so that the bits of each sample's own triangle come first. LitSurface numbers them.
inline Words own_triangle(const Words& surface, const FaceUv& uv) {
  constexpr std::uint32_t kHalfBlock = 1 << (kFractionBits - 1);
  const Words flip = as<Words>(as<Ints>(Signs::flag(surface, LitRecord::kFallingDiagonals).bits) >> 31);
  const Mask is_first = as_mask(as<Ints>((uv.u ^ flip) & (kHalfBlock - 1)) < as<Ints>(uv.v & (kHalfBlock - 1)));
  Words bits = choose(lacks(uv.u, kHalfBlock), surface, surface >> 1);
  bits = choose(lacks(uv.v, kHalfBlock), bits, bits >> 2);
  return choose(is_first, bits, bits >> 4);
}

/// What the sun adds to the light of a face across `axis`. The alpha of a light says how much of the sun reaches it.
inline Pixel sunlight_on(const Frame& frame, int axis) { return frame.lit.sunlight[axis] | kOpaque; }

/// What shading knows of its samples. The passes keep little between them, so that a tile stays in the first cache.
struct LitSamples {
  PerSample<FaceUv> uvs;
  PerSample<Words> texels;
  PerSample<Words> light;
  PerSample<Mask> undappled;  ///< The others have none of the sun's light until add_dapples() gives them their share.

  /// Starts a packet's light with the sun's, by the triangles of a record's `surface`. Returns its stamp if it has
  /// dapples.
  SOFTVOX_INLINE StampSet set_sunlight(Packet packet, const Words& surface, const Words& sunlight) {
    const Words triangle = own_triangle(surface, uvs[packet]);
    const Mask is_undappled = lacks(triangle, 1 << LitRecord::kDappledShift);
    light[packet] = choose(lacks(triangle, 1 << LitRecord::kSunnyShift), Words(0), sunlight);
    undappled[packet] = is_undappled;
    return StampSet{!all(is_undappled)} << packet.stamp;
  }

  void add_light(Packet packet, const Words& more) { light[packet] = added_light(light[packet], more); }
};

/// The light of a patch whose record is even.
inline Words even_light_of(const PatchRecord& record, Pixel sunlight) {
  return added_light(record.corner(0), record.is_sunny() ? sunlight : 0);
}

/// Fills in the light of a patch whose samples have their places, and returns the stamps that have dapples. If `atlas`
/// is not null, it also replaces the indices in `samples.texels` by the atlas's texels.
[[gnu::noinline, gnu::flatten]] inline StampSet light_patch(StampSet stamps, const PatchRecord record, Pixel sunlight,
                                                            const Pixel* atlas, LitSamples& samples) {
  const auto light_each = [&](const auto& light) {
    for_each_packet(
        stamps, [&](Packet packet) __attribute__((always_inline, flatten)) {
          light(packet);
          if (atlas != nullptr) fetch(atlas, samples.texels[packet]);
        });
  };
  if (record.is_even()) {
    light_each([&, even = even_light_of(record, sunlight)](Packet packet) { samples.light[packet] = even; });
    return 0;
  }
  const CornerLight corners(record);
  const auto ambient = [&](Packet packet) { return corners.at(CornerShares(samples.uvs[packet])); };
  StampSet dappled = 0;
  if (record.has_even_sun())
    light_each([&, sun = Words(record.is_sunny() ? sunlight : 0)](Packet packet) {
      samples.light[packet] = added_light(ambient(packet), sun);
    });
  else
    light_each([&](Packet packet) {
      dappled |= samples.set_sunlight(packet, record.surface, sunlight);
      samples.add_light(packet, ambient(packet));
    });
  return dappled;
}

/// Fills in the light of mixed stamps, and returns those that have dapples. Until then the samples hold the offsets of
/// their records in place of their light, and indices within an atlas tile in place of their texels, which this
/// fetches.
[[gnu::noinline, gnu::flatten]] inline StampSet light_mixed_stamps(const TileContext& context,
                                                                   const MixedStamps& stamps, LitSamples& samples) {
  const MixedStamps source = stamps;  // No store can change a local copy, so it stays in registers.
  const TexelAddresser addresser = context.addresser();
  const std::span<const TileSwap> swaps = context.frame.tile_swaps;
  const std::uint32_t* const records = context.job.lit_records;
  const std::array<Words, 3> sunlight{sunlight_on(context.frame, 0), sunlight_on(context.frame, 1),
                                      sunlight_on(context.frame, 2)};
  StampSet dappled = 0;
  for_each_packet(
      source.stamps, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const LaneRecords record = load_records(records, samples.light[packet]);
        samples.texels[packet] |= addresser.tile_start(shown_tiles(swaps, record.surface));
        const Words sun = LaneOrientations::of(source.depth(packet)).on_normal(sunlight[0], sunlight[1], sunlight[2]);
        dappled |= samples.set_sunlight(packet, record.surface, sun);
        samples.add_light(packet, light_between_corners(record, CornerShares(samples.uvs[packet])));
      });
  for_each_packet(source.stamps, [&](Packet packet) { fetch(addresser.texels(), samples.texels[packet]); });
  return dappled;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
