// What light and fog do to a texel, in any Shading. Both are folded into one multiplication and one addition for each
// channel.
#pragma once

#include "kernel/simd/channels.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The share of a surface's colour that the fog lets through, out of kFullDecay.
using Transmittance = Floats;
inline constexpr float kWeightPerTransmittance = 256 / kFullDecay;

/// Each channel of a texel becomes `(texel * gain + fog) >> 8`, and its alpha becomes 255.
struct Lighting {
  Channels gains;
  Channels fog;

  Channels channels_of(const Words& texels) const {
    const Channels sums = Channels::of(texels) * gains + fog;
    return {sums.blue_red >> 8, sums.green_alpha >> 8};
  }
  Words of(const Words& texels) const { return (Channels::of(texels) * gains + fog).high_bytes(); }

  bool operator==(const Lighting& other) const {
    const auto differences = [](const Channels& one, const Channels& two) {
      return as<Words>((one.blue_red ^ two.blue_red) | (one.green_alpha ^ two.green_alpha));
    };
    return all((differences(gains, other.gains) | differences(fog, other.fog)) == 0);
  }
};

/// Packs a weight for each colour channel. Alpha gets none.
inline Channels gains_of(const Words& red, const Words& green, const Words& blue) {
  return {as<Halves>(blue | red << 16), as<Halves>(green)};
}

/// The weight of the fog's colour, in the low half of each lane. Floats near 3 * 2^30 are 256 apart, so this one
/// subtraction also divides by 256 and rounds.
inline Words fog_weight(const Transmittance& transmittance) {
  static_assert(kFullDecay == 256 * 256);
  return as<Words>((0x3p30F + kFullDecay) - transmittance);
}

/// Returns Lighting::fog: the fog's colour times the share that it does not let through, plus a half for rounding.
/// `blue_red` and `green` are that colour, laid out as in Channels.
inline Channels weighted_fog(const Words& blue_red, const Words& green, const Transmittance& transmittance) {
  return Channels{as<Halves>(blue_red), as<Halves>(green)} * Channels::all(fog_weight(transmittance)) +
         Channels{Halves(128), as<Halves>(Words(kOpaque | 128))};
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
