// Paints what is behind everything: a plain colour, or a Sky. The sky is a gradient by the rays' elevation, with a glow
// and a disc by their angle to the sun. Clouds are laid over it.
#pragma once

#include <cmath>

#include "kernel/shade/clouds.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Whether the whole tile has Frame::background behind it.
inline bool has_plain_background(const TileContext& context) {
  if (!context.frame.sky) return true;
  const auto rises = [&](int row) { return rise_of_row(context.view, row) > 0; };
  return !rises(context.tile.first_y) && !rises(context.tile.first_y + kTileSide - 1);
}

/// The directions in which a packet's samples see the sky. They need not be of unit length.
struct SkyRay {
  Floats x;
  Floats y;
  Floats z;

  Floats length_squared() const { return x * x + y * y + z * z; }

  /// The rays' component along a unit vector, or 0 if they point away from it.
  Floats towards(const Vec3& direction) const {
    return max(x * direction.x + y * direction.y + z * direction.z, Floats(0));
  }
};

/// The sky's colour, without sun or clouds, along a ray that rises by `rise`, which is not negative.
inline Words gradient_colour(const Words& horizon, const Sky& sky, const Floats& rise, const Floats& length_squared) {
  constexpr float kHalfwaySineSquared = 0.055F;  // About 14 degrees up, the colour is half way to the zenith's.
  const Floats share_of_zenith =
      divide(rise * rise, rise * rise * (1 - kHalfwaySineSquared) + length_squared * kHalfwaySineSquared);
  return mix(horizon, Words(sky.zenith), weight_of(share_of_zenith));
}

/// Whether any ray of the tile may have a cosine of more than `cosine` with the direction of the sun. Each differs from
/// the ray in the tile's middle by less than `spread`, and the sun's direction is shorter than 1.05.
inline bool may_face_sun(const TileContext& context, const Vec3& sun, float cosine) {
  const View& view = context.view;
  const float x = centred(context.tile.first_x + kTileSide / 2, view.width);
  const float y = centred(context.tile.first_y + kTileSide / 2, view.height);
  const auto along = [&](int axis) { return x * view.per_column[axis] + y * view.per_row[axis] + view.forward[axis]; };
  const float spread = (kTileSide * 0.75F) * (std::abs(view.per_column[0]) + std::abs(view.per_column[2])) + 0.01F;
  const float towards = along(0) * sun.x + along(1) * sun.y + along(2) * sun.z;
  const float length = std::sqrt(along(0) * along(0) + along(1) * along(1) + along(2) * along(2));
  return towards + 1.05F * spread > cosine * (length - spread);
}

[[gnu::noinline, gnu::flatten]] inline void paint_sky(const TileContext& context, const Sky sky, StampSet stamps) {
  constexpr float kGlowCosineSquared = 0.8F;     // The glow starts 27 degrees from the sun.
  constexpr float kGlowCosine = 0.89F;           // This is rounded down.
  constexpr float kDiscCosineSquared = 0.9975F;  // The disc's radius is 3 degrees.
  PerSample<Words>& colours = context.strip.colour;
  context.strip.require_rays(context.view);
  const View view = context.view;  // No store can change a local copy, so it stays in registers.
  const Rays& rays = context.tile.rays;
  const auto ray_of = [&](Packet packet) {
    return SkyRay{rays.to_sky<0>(view, packet), rays.to_sky<1>(view, packet), rays.to_sky<2>(view, packet)};
  };

  const Words horizon(context.frame.background);
  for_each_packet(stamps, [&](Packet packet) {
    const SkyRay ray = ray_of(packet);
    colours[packet] = gradient_colour(horizon, sky, max(ray.y, Floats(0)), ray.length_squared());
  });
  for_each_packet(stamps_if(may_face_sun(context, sky.sun, kGlowCosine), stamps), [&](Packet packet) {
    const SkyRay ray = ray_of(packet);
    const Floats towards = ray.towards(sky.sun);
    const Mask near_sun = (towards * towards > ray.length_squared() * kGlowCosineSquared) & (ray.y > 0.0F);
    if (none(near_sun)) return;
    const Floats cosine_squared = divide(towards * towards, ray.length_squared());
    const Floats glow = (cosine_squared - kGlowCosineSquared) * (1 / (1 - kGlowCosineSquared));
    const Floats halo = glow * glow * (glow * glow);
    const Floats disc = max((cosine_squared - kDiscCosineSquared) * 4000.0F, Floats(0));
    const Floats share = min(glow * glow * 0.2F + halo * halo * (halo * halo) * 0.45F + disc, Floats(1));
    store_where(near_sun, colours[packet], mix(colours[packet], Words(sky.sun_colour), weight_of(share)));
  });
  if (sky.clouds) paint_clouds(context, *sky.clouds, stamps);
}

/// Paints the stamps that are still open. The others are wholly covered by solid surfaces.
inline void paint_background(const TileContext& context) {
  Tile& tile = context.tile;
  PerSample<Words>& colours = context.strip.colour;
  if (!has_plain_background(context)) return paint_sky(context, *context.frame.sky, tile.open);
  const Words premultiplied = blend(Words(0), Words(context.frame.background));
  for_each_packet(tile.open, [&](Packet packet) { colours[packet] = premultiplied; });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
