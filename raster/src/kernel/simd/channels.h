// Arithmetic on pixels in 16-bit integers, two channels to a lane. Channels are multiplied by weights, which run from 0
// to 256, where 256 stands for 1. A channel times a weight just fits in 16 bits.
#pragma once

#include "kernel/simd/vectors.h"
#include "softvox/raster/pixels.h"

namespace softvox::raster::SOFTVOX_KERNEL {

inline constexpr Pixel kOpaque = 0xFF000000;
inline constexpr Pixel kBlueRed = 0x00FF00FF;

/// Pixels spread out so that there is room to multiply. Each channel has half of a lane.
struct Channels {
  Halves blue_red;
  Halves green_alpha;

  static Channels of(const Words& pixels) { return {as<Halves>(pixels & kBlueRed), as<Halves>(pixels) >> 8}; }

  /// Gives every channel the same weight.
  static Channels all(const Words& weight) {
    const Halves both = low_half_twice(weight);
    return {both, both};
  }

  /// Turns a pixel's channels into weights, so that 255 becomes 256.
  static Channels weights_of(const Words& pixels) {
    const Channels channels = of(pixels);
    return channels + Channels{channels.blue_red >> 7, channels.green_alpha >> 7};
  }

  Channels operator+(const Channels& other) const {
    return {blue_red + other.blue_red, green_alpha + other.green_alpha};
  }
  Channels operator-(const Channels& other) const {
    return {blue_red - other.blue_red, green_alpha - other.green_alpha};
  }
  Channels operator*(const Channels& other) const {
    return {blue_red * other.blue_red, green_alpha * other.green_alpha};
  }

  /// Multiplies all channels by `factor`. They may be negative, and the products may wrap.
  Channels times(const Halves& factor) const {
    return {wrapping_product(blue_red, factor), wrapping_product(green_alpha, factor)};
  }

  /// Turns channels that are each below 256 back into pixels.
  Words pixels() const { return as<Words>(blue_red | green_alpha << 8); }

  /// Turns sums of channels times weights back into pixels, rounding down.
  Words high_bytes() const { return as<Words>(blue_red >> 8) | (as<Words>(green_alpha) & ~kBlueRed); }

  /// Does the same, but rounds to the nearest.
  Words weighted_pixels() const { return (*this + Channels{Halves(128), Halves(128)}).high_bytes(); }
};

inline Words weight_of(const Floats& share) { return rounded(share * 256.0F); }

inline Words weight_of_alpha(const Words& pixels) { return (pixels >> 24) + (pixels >> 31); }

/// Returns `(under * (256 - weight) + over * weight + 128) / 256` in each channel, with one multiplication.
inline Words mix(const Words& under, const Channels& over, const Words& weight) {
  // The sum fits in 16 bits, so a difference that wraps on the way does no harm.
  const Channels difference = over - Channels::of(under);
  constexpr std::uint32_t kHalves = 0x00800080;
  const Channels start{as<Halves>(as<Words>(as<Halves>(under) << 8) | kHalves),
                       as<Halves>((under & ~kBlueRed) | kHalves)};
  return (start + difference.times(low_half_twice(weight))).high_bytes();
}

inline Words mix(const Words& under, const Words& over, const Words& weight) {
  return mix(under, Channels::of(over), weight);
}

/// Lays `over` on `under` by its alpha. `under` and the result are premultiplied by their alpha, and `over` is not.
inline Words blend(const Words& under, const Words& over) { return mix(under, over | kOpaque, weight_of_alpha(over)); }

/// Multiplies each channel by its weight.
inline Words modulate(const Words& pixels, const Channels& weights) {
  return (Channels::of(pixels) * weights).weighted_pixels();
}

/// The lanes whose alpha is at least one half.
inline Mask is_solid(const Words& texels) { return as_mask(as<Ints>(texels) < 0); }

inline constexpr float kDecayScale = 1.0F / 16;
inline constexpr float kFullDecay = 1 << 16;

/// Approximates kFullDecay * exp(-x) for x >= 0, within a thousandth of kFullDecay. The argument is s = x *
/// kDecayScale, so that callers can fold that factor into a constant of their own.
///
/// The first three terms of the series of 2 exp(-s) are (1 - s)² + 1, and the sixteenth power of that is the result.
/// The parabola is held at its lowest point beyond s = 1, so that the result never grows again.
inline Floats scaled_decay(const Floats& sixteenth) {
  const Floats rest = max(1.0F - sixteenth, Floats(0));
  Floats power = rest * rest + 1.0F;
  for (int squaring = 0; squaring < 4; ++squaring) power *= power;
  return power;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
