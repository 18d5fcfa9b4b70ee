// Blends sprites over a target, a vector of one row at a time. Each pixel in a sprite's bounding box is mapped back
// into the texture, and is blended if it lands inside.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

#include "kernel/shade/quad_texture.h"
#include "kernel/shade/texel_fetch.h"
#include "softvox/raster/overlay.h"

namespace softvox::raster::SOFTVOX_KERNEL {

struct PixelSpan {
  int first;
  int end;
};

/// Returns the pixels that a sprite may cover along one coordinate, clipped to the range from `first` to `end`.
inline PixelSpan span_of(const Sprite& sprite, float Vec2::*coordinate, int first, int end) {
  const float across = sprite.across.*coordinate;
  const float down = sprite.down.*coordinate;
  const auto within = [&](float value) {
    return static_cast<int>(std::min(static_cast<float>(end), std::max(static_cast<float>(first), value)));
  };
  return {within(sprite.corner.*coordinate + std::min(across, 0.0F) + std::min(down, 0.0F)),
          within(sprite.corner.*coordinate + std::max(across, 0.0F) + std::max(down, 0.0F) + 0.75F)};
}

/// Blends texels over the pixels from (x, y) to the right, in the lanes that are `inside`.
inline void blend_into(const Target& target, int x, int y, const Words& texels, const Mask& inside) {
  const auto blend_vector = [&](Pixel* pixels) {
    const Words under = Words::load_unaligned(pixels);
    choose(inside, blend(under, texels), under).store_unaligned(pixels);
  };
  Pixel* pixels = target.pixels + y * target.stride + x;
  if (x + kLanes <= target.width) return blend_vector(pixels);
  std::array<Pixel, kLanes> rest{};
  const std::size_t bytes = (target.width - x) * sizeof(Pixel);
  std::memcpy(rest.data(), pixels, bytes);
  blend_vector(rest.data());
  std::memcpy(pixels, rest.data(), bytes);
}

/// A sprite is drawn in bands of this many rows. In each column of vectors, it first fetches the texels of all rows.
inline constexpr int kBandRows = 16;

/// An upright sprite is a rectangle whose u depends on the column alone, and whose v on the row alone.
template <bool is_upright>
void draw_band(const Sprite& sprite, const Target& target, const PixelSpan& columns, const PixelSpan& rows) {
  const Floats area(sprite.across.x * sprite.down.y - sprite.across.y * sprite.down.x);
  const Channels tint = Channels::weights_of(Words(sprite.tint));
  const bool is_plain = sprite.texture.width == 1 && sprite.texture.height == 1;
  const auto is_within = [](const Floats& share) { return (share >= 0.0F) & (share < 1.0F); };
  struct Row {
    Words texels;
    Mask inside;
    int y;
  };

  // The frame has mostly left the core's caches by now.
  constexpr int kPixelsPerLine = 16;
  for (int y = rows.first; y < rows.end; ++y)
    for (int x = columns.first; x < columns.end; x += kPixelsPerLine)
      __builtin_prefetch(target.pixels + y * target.stride + x, 1);

  for (int x = columns.first; x < columns.end; x += kLanes) {
    const Floats from_x = to_floats(lane_numbers() + x) + 0.5F - sprite.corner.x;
    const Mask in_columns = as_mask(as<Ints>(lane_numbers()) < columns.end - x);

    // Dividing last keeps a rectangle that lies on whole pixels exact.
    const Floats upright_u = divide(from_x * sprite.down.y, area);
    std::array<Row, kBandRows> met;
    Row* next = met.data();
    for (int y = rows.first; y < rows.end; ++y) {
      const float from_y = static_cast<float>(y) + 0.5F - sprite.corner.y;
      const Floats u = is_upright ? upright_u : divide(from_x * sprite.down.y - from_y * sprite.down.x, area);
      const Floats v = is_upright ? Floats(from_y * sprite.across.x / area.get(0))
                                  : divide(from_y * sprite.across.x - from_x * sprite.across.y, area);
      const Mask inside = is_within(u) & in_columns & is_within(v);
      next->texels =
          is_plain ? Words(*sprite.texture.texels) : choose(inside, texel_offset(sprite.texture, u, v), Words(0));
      next->inside = inside;
      next->y = y;
      next += any(inside) ? 1 : 0;
    }
    const std::span found(met.data(), next);
    if (!is_plain)
      for (Row& row : found) fetch(sprite.texture.texels, row.texels);
    for (const Row& row : found) blend_into(target, x, row.y, modulate(row.texels, tint), row.inside);
  }
}

inline void draw_sprite(const Sprite sprite, const Target target, int first_row, int end_row) {
  const PixelSpan rows = span_of(sprite, &Vec2::y, first_row, end_row);
  const PixelSpan columns = span_of(sprite, &Vec2::x, 0, target.width);
  for (int top = rows.first; top < rows.end; top += kBandRows) {
    const PixelSpan band{top, std::min(top + kBandRows, rows.end)};
    if (sprite.across.y == 0 && sprite.down.x == 0)
      draw_band<true>(sprite, target, columns, band);
    else
      draw_band<false>(sprite, target, columns, band);
  }
}

[[gnu::noinline, gnu::flatten]] inline void draw_sprites(std::span<const Sprite> sprites, const Target& target,
                                                         int first_row, int end_row) {
  for (const Sprite& sprite : sprites) draw_sprite(sprite, target, first_row, end_row);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
