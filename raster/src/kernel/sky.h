// What is behind everything: a plain colour, or a Sky.
#pragma once

#include "colour.h"
#include "context.h"
#include "fetch.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Whether the whole tile has Frame::background behind it.
inline bool has_plain_background(const Context& context) {
  if (!context.frame.sky) return true;
  const auto rises = [&](int row) { return Rays::rise(context.view, row) > 0; };
  return !rises(context.tile.first_y) && !rises(context.tile.first_y + kTileSide - 1);
}

[[gnu::noinline, gnu::flatten]] inline void paint_clouds(const Context& context, const Clouds& clouds, CellSet cells) {
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  const Rays& rays = tile.rays;
  const Texture& texture = clouds.texture;
  const int stride_shift = std::countr_zero(static_cast<unsigned>(texture.stride));
  Plane<Words> texels;
  Plane<Floats> fades;
  CellSet cloudy = 0;
  for_each_spot(cells, [&](Spot spot) {
    const Floats time = min(abs(rays.inverse<1>(spot)) * clouds.height, Floats(0x1p20F));
    const Floats x = time * rays.along<0>(spot);
    const Floats z = time * rays.along<2>(spot);
    const Floats fade = max(1.0F - (x * x + z * z) * (1 / (clouds.fade_range * clouds.fade_range)), Floats(0));
    fades[spot] = choose(rays.along<1>(spot) > 0.0F, fade * fade, Floats(0));
    texels[spot] = (rounded(z + clouds.overhead.y) & (texture.height - 1)) << stride_shift |
                   (rounded(x + clouds.overhead.x) & (texture.width - 1));
    cloudy |= CellSet{any(fades[spot] > 0.0F)} << spot.cell;
  });
  for_each_spot(cloudy, [&](Spot spot) { fetch(texture.texels, texels[spot]); });
  for_each_spot(cloudy, [&](Spot spot) {
    const Words weight = rounded(to_floats(weight_of_alpha(texels[spot])) * fades[spot]);
    colours[spot] = mix(colours[spot], texels[spot] | kOpaque, weight);
  });
}

[[gnu::noinline, gnu::flatten]] inline void paint_sky(const Context& context, const Sky sky, CellSet cells) {
  constexpr float kHalfwaySineSquared = 0.055F;  // About 14 degrees up, the colour is half way to the zenith's.
  constexpr float kGlowCosineSquared = 0.8F;     // The glow starts 27 degrees from the sun.
  constexpr float kDiscCosineSquared = 0.9975F;  // The disc's radius is 3 degrees.
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  context.strip.aim(context.view);
  const Rays& rays = tile.rays;
  const Words horizon(context.frame.background);
  for_each_spot(cells, [&](Spot spot) {
    const Floats x = rays.along<0>(spot);
    const Floats y = rays.along<1>(spot);
    const Floats z = rays.along<2>(spot);
    const Floats rise = max(y, Floats(0));
    const Floats length_squared = x * x + y * y + z * z;
    const Floats height =
        divide(rise * rise, rise * rise * (1 - kHalfwaySineSquared) + length_squared * kHalfwaySineSquared);
    Words colour = mix(horizon, Words(sky.zenith), weight_of(height));

    const Floats towards = max(x * sky.sun.x + y * sky.sun.y + z * sky.sun.z, Floats(0));
    const Mask near_sun = (towards * towards > length_squared * kGlowCosineSquared) & (y > 0.0F);
    if (any(near_sun)) {
      const Floats cosine_squared = divide(towards * towards, length_squared);
      const Floats glow = (cosine_squared - kGlowCosineSquared) * (1 / (1 - kGlowCosineSquared));
      const Floats halo = glow * glow * (glow * glow);
      const Floats disc = max((cosine_squared - kDiscCosineSquared) * 4000.0F, Floats(0));
      const Floats share = min(glow * glow * 0.2F + halo * halo * (halo * halo) * 0.45F + disc, Floats(1));
      colour = choose(near_sun, mix(colour, Words(sky.sun_colour), weight_of(share)), colour);
    }
    colours[spot] = colour;
  });
  if (sky.clouds) paint_clouds(context, *sky.clouds, cells);
}

/// Fills the colour of the cells that are still open.
inline void paint_background(const Context& context) {
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  if (!has_plain_background(context)) return paint_sky(context, *context.frame.sky, tile.open);
  const Words premultiplied = blend(Words(0), Words(context.frame.background));
  for_each_spot(tile.open, [&](Spot spot) { colours[spot] = premultiplied; });
}

}  // namespace softvox::raster::SOFTVOX_ISA
