// How water moves, and how much of it is reflection, murk and the view of what lies below.
#pragma once

#include "kernel/context.h"
#include "kernel/simd/channels.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Sums of triangle waves over the world's fixed-point coordinates. Their periods are powers of two, so it does no harm
/// that the words wrap round.
class Waves {
 public:
  explicit Waves(const TileContext& context)
      : phase_(static_cast<std::uint32_t>(context.frame.water.phase * 0x1p24F)),
        eye_x_(fixed(context.addresser().eye_block()[0])),
        eye_z_(fixed(context.addresser().eye_block()[2])) {}

  /// Moves coordinates in the texture, by a slow drift and a wobble of a texel or two. Only the fractions of the result
  /// mean anything, so the work is done in 16 bits, where a triangle wave is just an absolute value.
  FaceUv ripple(const FaceUv& uv) const {
    const auto wobble = [](const Words& place, std::uint32_t shift) {
      const Halves angle = as<Halves>(place + (shift + 0x8000));
      return as<Words>(as<Halves>(greater(as<SignedHalves>(angle), as<SignedHalves>(Halves(0) - angle))) >> 3);
    };
    return {wobble(uv.v, eye_z_ + (phase_ >> 3)) + (uv.u + (phase_ >> 6)),
            wobble(uv.u, eye_x_ - (phase_ >> 4)) + (uv.v + (phase_ >> 7))};
  }

  /// The same, but not in the lanes that are `still`.
  FaceUv ripple(const FaceUv& uv, const Mask& still) const {
    const FaceUv rippled = ripple(uv);
    return {choose(still, uv.u, rippled.u), choose(still, uv.v, rippled.v)};
  }

  /// The height of the long waves, from 0 in the troughs to 1 on the crests. It changes in steps, four to a block, like
  /// texels.
  Floats swell(const FaceUv& uv) const {
    constexpr std::uint32_t kStep = ~(kFractionMask >> 2);
    const Words x = (uv.u + eye_x_) & kStep;
    const Words z = (uv.v + eye_z_) & kStep;
    const Words slanted = x + x - z;
    const Words bend = triangle<20>(slanted + (phase_ >> 3));
    return to_floats(triangle<19>((x + z) + (z + z + (phase_ >> 1)) + bend) +
                     triangle<19>((bend >> 1) - (slanted + (phase_ >> 2)))) *
           0x1p-19F;
  }

 private:
  static std::uint32_t fixed(float blocks) {
    return static_cast<std::uint32_t>(static_cast<int>(blocks)) << kFractionBits;
  }

  /// A triangle wave with a period of 2^bits, whose values run from 0 to half of that.
  template <int bits>
  static Words triangle(const Words& at) {
    return as<Words>(abs(as<Ints>(at & ((1U << bits) - 1)) - (1 << (bits - 1))));
  }

  std::uint32_t phase_;
  std::uint32_t eye_x_;
  std::uint32_t eye_z_;
};

/// The surface of water takes its opacity mostly from its depth, and uses only this share of its texels' alpha.
inline constexpr float kWaterAlphaShare = 0.36F;

/// How the surface of water looks from one distance and angle, whatever is under it.
struct WaterSlant {
  Floats murk_share;   ///< The share of the ray's length in the water that counts as murk.
  Floats reflectance;  ///< From 0 to 1.
  Floats swell_share;  ///< How much the waves show.

  WaterSlant() = default;
  /// `rise` is the y of the rays' direction.
  WaterSlant(const Floats& rise, const Floats& distance) {
    constexpr float kSwellRange = 160;  // Further away, the waves would be finer than the pixels.
    const Floats steepness = min(abs(rise), Floats(1));
    const Floats grazing = (1.0F - steepness) * (1.0F - steepness);
    // The murk goes mostly by the depth straight down, so that a shore looks alike from all sides, and partly by the
    // length of the ray.
    murk_share = steepness * 0.85F + 0.15F;
    reflectance = grazing * grazing * 0.85F + 0.15F;
    swell_share = 1.0F - min(distance * (1 / kSwellRange), Floats(1));
  }
};

/// Both shares are from 0 to 1.
struct WaterView {
  Floats transmittance;  ///< The share of the light from below that comes through the water.
  Floats unreflected;    ///< The share of the view that goes into the water.
};

/// `to_floor` is how much deeper than the water's surface the next surface is.
inline WaterView see_water(const Water& water, const WaterSlant& slant, const Floats& to_floor, const Floats& swell) {
  const Floats thickness = max(to_floor, Floats(0)) * slant.murk_share;
  const Floats reflected = slant.reflectance * ((swell - 0.5F) * slant.swell_share + 0.5F) * (2 * water.reflection);
  return {scaled_decay(thickness * (water.murk * kDecayScale)) * (1 / kFullDecay), max(1.0F - reflected, Floats(0))};
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
