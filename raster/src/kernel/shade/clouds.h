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

/// Where a packet's rays meet the plane of the clouds, in texels from overhead.
struct CloudPlace {
  Floats x;
  Floats z;
};

/// Blends clouds over `stamps` of `colours`, at the places that `place_of(packet)` gives. They show only in the lanes
/// that are `upward(packet)`.
template <class PlaceOf, class Upward>
SOFTVOX_INLINE inline void lay_clouds(const Clouds& clouds, StampSet stamps, const PlaceOf& place_of,
                                      const Upward& upward, PerSample<Words>& colours) {
  const Texture& texture = clouds.texture;
  const ShiftCount row_shift(std::countr_zero(static_cast<unsigned>(texture.stride)));
  PerSample<Words> texels;
  for_each_packet(stamps, [&](Packet packet) {
    const CloudPlace place = place_of(packet);
    texels[packet] = (rounded(place.z + clouds.overhead.y) & (texture.height - 1)) << row_shift |
                     (rounded(place.x + clouds.overhead.x) & (texture.width - 1));
  });
  for_each_packet(stamps, [&](Packet packet) { fetch(texture.texels, texels[packet]); });
  StampSet cloudy = 0;
  for_each_packet(stamps,
                  [&](Packet packet) { cloudy |= StampSet{!all(lacks(texels[packet], kOpaque))} << packet.stamp; });
  const float per_range_squared = 1 / (clouds.fade_range * clouds.fade_range);
  for_each_packet(cloudy, [&](Packet packet) {
    const auto [x, z] = place_of(packet);
    const Floats nearness = max(1.0F - (x * x + z * z) * per_range_squared, Floats(0));
    const Words weight = rounded(to_floats(weight_of_alpha(texels[packet])) * (nearness * nearness));
    store_where(upward(packet), colours[packet], mix(colours[packet], texels[packet] | kOpaque, weight));
  });
}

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
  PerRow<Floats> times;
  for_each_packet(kFirstColumn, [&](Packet packet) {
    times[packet] = min(abs(rays.inverse_sky_rise(view, packet)) * clouds.height, Floats(kLongestTimeToClouds));
  });
  lay_clouds(
      clouds, stamps,
      [&](Packet packet) {
        return CloudPlace{times[packet] * rays.to_sky<0>(view, packet), times[packet] * rays.to_sky<2>(view, packet)};
      },
      [&](Packet packet) { return rays.to_sky<1>(view, packet) > 0.0F; }, context.strip.colour);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
