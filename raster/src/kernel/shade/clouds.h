// Paints clouds, which are a texture on a plane above the eye. Most of the sky has none. So a tile first looks whether
// the part of the texture that it sees is clear, and then blends only the stamps in which it finds a cloud.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernel/context.h"
#include "kernel/shade/texel_fetch.h"
#include "kernel/simd/channels.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// No ray goes on for longer than this to reach the clouds.
inline constexpr float kLongestTimeToClouds = 0x1p20F;

/// The clouds that a tile's samples see.
struct CloudSamples {
  PerSample<Words> texels;  ///< Their indices, until they are fetched.
  PerSample<Floats> fades;  ///< How much each shows.

  StampSet in_range = 0;  ///< The stamps in which any cloud would show.

  /// Places a packet's samples at (x, z) from overhead. Only those that are `upward` see clouds.
  template <class Lanes>
  void place(const Clouds& clouds, Packet packet, const Floats& x, const Floats& z, const Lanes& upward) {
    const Texture& texture = clouds.texture;
    const Floats nearness = max(1.0F - (x * x + z * z) * (1 / (clouds.fade_range * clouds.fade_range)), Floats(0));
    const Mask shows = upward & (nearness > 0.0F);
    const Words index = (rounded(z + clouds.overhead.y) & (texture.height - 1))
                            << std::countr_zero(static_cast<unsigned>(texture.stride)) |
                        (rounded(x + clouds.overhead.x) & (texture.width - 1));

    // Beyond the range, neighbouring samples are far apart, and each would miss the cache.
    texels[packet] = choose(shows, index, Words(0));
    fades[packet] = choose(shows, nearness * nearness, Floats(0));
    in_range |= StampSet{any(shows)} << packet.stamp;
  }

  /// Fetches the texels of all that was placed, and blends them over `colours`.
  void lay_over(const Pixel* texture, PerSample<Words>& colours) {
    for_each_packet(in_range, [&](Packet packet) { fetch(texture, texels[packet]); });
    StampSet cloudy = 0;
    for_each_packet(in_range,
                    [&](Packet packet) { cloudy |= StampSet{!all(lacks(texels[packet], kOpaque))} << packet.stamp; });
    for_each_packet(cloudy, [&](Packet packet) {
      const Words weight = rounded(to_floats(weight_of_alpha(texels[packet])) * fades[packet]);
      colours[packet] = mix(colours[packet], texels[packet] | kOpaque, weight);
    });
  }
};

/// Whether the rectangle of texels between two corners is certainly clear. One that is large, or that wraps round the
/// texture's side, is not looked at.
inline bool is_clear_between(const Texture& texture, const Vec2& low, const Vec2& high) {
  constexpr float kMostTexels = 1500;
  constexpr float kFurthest = 0x1p18F;  // Up to here, rounding moves a place by far less than the half texel to spare.
  if ((high.x - low.x + kLanes) * (high.y - low.y + 2) > kMostTexels ||
      std::max({-low.x, -low.y, high.x, high.y}) > kFurthest)
    return false;
  const auto below = [](float place) { return static_cast<int>(std::floor(place)); };
  const int first = below(low.x) & (texture.width - 1);
  const int count = below(high.x) + 2 - below(low.x);
  if (first + count + kLanes > texture.width) return false;
  for (int column = 0; column < count; column += kLanes) {
    Words all_texels(0);
    for (int row = below(low.y); row <= below(high.y) + 1; ++row)
      all_texels |= Words::load_unaligned(texture.texels + std::ptrdiff_t{row & (texture.height - 1)} * texture.stride +
                                          first + column);
    if (any(as_mask(as<Ints>(lane_numbers()) < count - column) & ~lacks(all_texels, kOpaque))) return false;
  }
  return true;
}

/// Returns those of `stamps` in which a cloud may show.
inline StampSet stamps_under_clouds(const TileContext& context, const Clouds& clouds, StampSet stamps) {
  const View& view = context.view;
  const Tile& tile = context.tile;
  const float to_rim = std::sqrt(clouds.height * clouds.height + clouds.fade_range * clouds.fade_range);
  if (to_rim > kLongestTimeToClouds / 2) return stamps;

  // No ray is shorter than 1. So one that rises by less than the sine of the rim's elevation passes beyond the rim.
  const float least_rise = 0.99F * clouds.height / to_rim;
  for (int row = 0; row < kTileStamps; ++row) {
    const int top = tile.first_y + row * kStampSide;
    const bool is_beyond = std::max(rise_of_row(view, top), rise_of_row(view, top + kStampSide - 1)) < least_rise;
    stamps &= ~stamps_if(is_beyond, kFirstRow << row * kTileStamps);
  }
  if (stamps == 0) return 0;

  // The rows that are left see a quadrilateral of the plane, which the rays at their corners span.
  Vec2 low{kNothingHit, kNothingHit};
  Vec2 high{-kNothingHit, -kNothingHit};
  for (const int row : {tile.first_y + std::countr_zero(stamps) / kTileStamps * kStampSide,
                        tile.first_y + kTileSide - 1 - std::countl_zero(stamps) / kTileStamps * kStampSide}) {
    const float rise = rise_of_row(view, row);
    if (rise <= least_rise / 2) return stamps;
    for (const int column : {tile.first_x, tile.first_x + kTileSide - 1}) {
      const auto along = [&](int axis) {
        return (centred(column, view.width) * view.per_column[axis] +
                (centred(row, view.height) * view.per_row[axis] + view.forward[axis])) *
               (clouds.height / rise);
      };
      const Vec2 corner{along(0) + clouds.overhead.x, along(2) + clouds.overhead.y};
      low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
      high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
  }
  return stamps_if(!is_clear_between(clouds.texture, low, high), stamps);
}

[[gnu::noinline, gnu::flatten]] inline void paint_clouds(const TileContext& context, const Clouds clouds,
                                                         StampSet stamps) {
  stamps = stamps_under_clouds(context, clouds, stamps);
  if (stamps == 0) return;
  const View view = context.view;  // No store can change a local copy, so it stays in registers.
  const Rays& rays = context.tile.rays;
  CloudSamples samples;
  for_each_packet(stamps, [&](Packet packet) {
    const Floats time = min(abs(rays.inverse_sky_rise(view, packet)) * clouds.height, Floats(kLongestTimeToClouds));
    samples.place(clouds, packet, time * rays.to_sky<0>(view, packet), time * rays.to_sky<2>(view, packet),
                  rays.to_sky<1>(view, packet) > 0.0F);
  });
  samples.lay_over(clouds.texture.texels, context.strip.colour);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
