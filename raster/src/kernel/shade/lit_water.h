// The surface of water in Shading::lit: waves that tilt it, and the sky and the sun that it mirrors.
#pragma once

#include "kernel/shade/lit_light.h"
#include "kernel/shade/sky.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// How far the surface's normal leans along x and along z.
struct Slopes {
  Floats x;
  Floats z;
};

/// How steep the largest size of waves is, and the other two, for each unit of their triangle waves. Waves fade out
/// before they become finer than the samples.
struct WaveHeights {
  static constexpr float kLongestWave = 3;  ///< In blocks for each sample.
  static constexpr float kShortestWave = 0.6F;

  Floats swell;
  Floats ripple;

  static Floats share_shown(const Floats& blocks_per_sample, float wave) {
    return max(1.0F - blocks_per_sample * (1 / wave), Floats(0));
  }

  static WaveHeights at(const Floats& blocks_per_sample) {
    return {share_shown(blocks_per_sample, kLongestWave) * (0.035F / 16384),
            share_shown(blocks_per_sample, kShortestWave) * (0.11F / 32768)};
  }
};

/// The slopes of three sizes of waves. Each slope is a triangle wave, which is near enough to a sine, and each size
/// bends the next so that no pattern shows. One half of a lane works on the slope along x, and the other along z.
class WaveSlopes {
 public:
  explicit WaveSlopes(const TileContext& context)
      : eye_x_(steps(context.addresser().eye_block()[0])),
        eye_z_(steps(context.addresser().eye_block()[2])),
        phase_(static_cast<std::uint16_t>(static_cast<std::uint32_t>(context.frame.water.phase * 0x1p16F))) {}

  Slopes at(const FaceUv& uv, const WaveHeights& heights) const {
    const auto in_both_halves = [](const Words& fixed, std::uint16_t eye) {
      return low_half_twice(fixed >> (kFractionBits - kStepShift)) + eye;
    };
    const Halves x = in_both_halves(uv.u, eye_x_);
    const Halves z = in_both_halves(uv.v, eye_z_);
    // A wave's numbers are how often it repeats in 128 blocks along x and z, and in one round of the phase.
    const auto wave = [&](const Halves& along_x, const Halves& along_z, const Halves& in_time, const Halves& bend) {
      const Halves angle =
          wrapping_product(x, along_x) + wrapping_product(z, along_z) + (wrapping_product(in_time, phase_) + bend);
      return as<Halves>(greater(as<SignedHalves>(angle), as<SignedHalves>(~angle)));
    };
    const Halves gusts = wave(pair(3, -4), pair(5, 3), pair(2, -3), Halves(0));
    const Halves large = wave(pair(19, -9), pair(8, 23), pair(19, 23), gusts * Halves(3));
    const Halves middle = wave(pair(59, 37), pair(-31, 67), pair(-43, 37), swapped_halves(large) + gusts);
    const Halves small = wave(pair(181, -109), pair(97, 211), pair(71, -83), swapped_halves(middle) - large);
    const Words ripples = as<Words>(middle + small);
    const auto slope = [&](const Words& swell, const Words& ripple) {
      return (to_floats(swell) - 16384.0F) * heights.swell + (to_floats(ripple) - 32768.0F) * heights.ripple;
    };
    return {slope(as<Words>(large) & 0xFFFF, ripples & 0xFFFF), slope(as<Words>(large) >> 16, ripples >> 16)};
  }

 private:
  static constexpr int kStepShift = 9;

  static std::uint16_t steps(float blocks) {
    return static_cast<std::uint16_t>(static_cast<int>(blocks) * (1 << kStepShift));
  }
  static Halves pair(int low, int high) {
    return as<Halves>(Words((static_cast<std::uint32_t>(low) & 0xFFFF) | static_cast<std::uint32_t>(high) << 16));
  }

  std::uint16_t eye_x_;
  std::uint16_t eye_z_;
  std::uint16_t phase_;
};

/// Mirrors a packet's rays in the normal (slopes.x, 1, slopes.z), whose length is taken to be 1. A ray that would go
/// into the next wave is kept just above the horizon.
inline SkyRay reflect(const Rays& rays, Packet packet, const Slopes& slopes) {
  const Floats x = rays.along<0>(packet);
  const Floats fall = abs(rays.along<1>(packet));
  const Floats z = rays.along<2>(packet);
  const Floats push = (fall - (x * slopes.x + z * slopes.z)) * 2.0F;
  return {x + push * slopes.x, max(push - fall, Floats(0x1p-8F)), z + push * slopes.z};
}

/// The share of the view that the surface mirrors, by Schlick's approximation of Fresnel's equations.
inline Floats reflectance(const SkyRay& ray, float at_grazing) {
  const Floats grazing = max(1.0F - ray.y, Floats(0));
  return (grazing * grazing * (grazing * grazing) * 0.88F + 0.12F) * at_grazing;
}

/// What each sample's water mirrors.
struct Mirror {
  PerSample<Words> colours;
  PerSample<Floats> shares;  ///< Of the view, from 0 to 1.
};

/// How much of a sample the sun's image takes, from 0 to 1: a small, bright core in a faint sheen. `excess` is by how
/// much the square of the cosine of the angle to the sun exceeds that at the sheen's rim, as a share of the most it
/// can.
inline Floats glint_of(const Floats& excess, const Floats& sharpness) {
  const Floats core = excess * excess * (excess * excess);
  return min((excess * excess * 0.16F + core * core * (core * core) * 2.0F) * sharpness, Floats(1));
}

/// Fills in `mirror` for `some` of the stamps. With no sky, water mirrors the fog.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void mirror_sky(const TileContext& context, const Stamps& stamps, StampSet some,
                                                const LitSamples& samples, Mirror& mirror) {
  constexpr float kSheenCosineSquared = 0.975F;
  const Stamps source = stamps;  // No store can change a local copy, so it stays in registers.
  const WaveSlopes waves(context);
  const Pixel horizon = context.frame.sun.fog;
  const Sky sky = context.frame.sky.value_or(Sky{horizon, {0, 0, 0}, horizon, {}});
  const float reflection = context.frame.water.reflection;
  const float per_footprint = 1 / context.view.scale;

  const auto blocks_per_sample = [&](Packet packet) {
    return Projector::footprint(source.depth(packet)) * abs(source.rays.template fresh_inverse<1>(packet)) *
           per_footprint;
  };
  const ByDepth heights(source, [&](Packet packet) { return WaveHeights::at(blocks_per_sample(packet)); });
  PerSample<SkyRay> rays;  // At first, x and z hold the slopes.
  for_each_packet(
      some, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const WaveHeights height = heights(packet);
        const Slopes slopes = any(height.swell > 0.0F) ? waves.at(samples.uvs[packet], height) : Slopes{0.0F, 0.0F};
        rays[packet].x = slopes.x;
        rays[packet].z = slopes.z;
      });
  for_each_packet(some, [&](Packet packet) {
    const SkyRay ray = reflect(source.rays, packet, {rays[packet].x, rays[packet].z});
    rays[packet].x = ray.x;
    rays[packet].y = ray.y;
    rays[packet].z = ray.z;

    // Water under a roof has no sky to mirror, which the blue of its light tells.
    const Floats open = min(to_floats(samples.light[packet] & 255) * (1.0F / 96), Floats(1));
    mirror.shares[packet] = reflectance(ray, reflection) * (open * open);
  });

  StampSet glinting = 0;
  const auto sheen_of = [&](const SkyRay& ray) { return ray.length_squared() * kSheenCosineSquared; };
  for_each_packet(
      some, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const SkyRay& ray = rays[packet];
        const Floats towards = ray.towards(sky.sun);
        glinting |= StampSet{any(towards * towards > sheen_of(ray))} << packet.stamp;
        mirror.colours[packet] = gradient_colour(horizon, sky, ray.y, ray.length_squared());
      });

  // Parallel rays would all see the same cloud.
  if (!kOrthographic && sky.clouds) {
    const Clouds& clouds = *sky.clouds;
    const auto place_of = [&](Packet packet) {
      const SkyRay& ray = rays[packet];
      const Floats time = min(divide(Floats(clouds.height), ray.y), Floats(kLongestTimeToClouds));
      return CloudPlace{time * ray.x, time * ray.z};
    };
    lay_clouds(
        clouds, some, place_of, [](Packet) { return Everywhere(); }, mirror.colours);
  }

  for_each_packet(glinting, [&](Packet packet) {
    const SkyRay& ray = rays[packet];
    const Floats towards = ray.towards(sky.sun);
    const Floats excess =
        divide(max(towards * towards - sheen_of(ray), Floats(0)), ray.length_squared() * (1 - kSheenCosineSquared));
    const Floats sunny = to_floats(samples.light[packet] >> 24) * (1.0F / 255);
    const Floats glint =
        glint_of(excess, WaveHeights::share_shown(blocks_per_sample(packet), WaveHeights::kShortestWave)) * sunny;
    mirror.colours[packet] =
        mix(mirror.colours[packet], Words(sky.sun_colour), weight_of(min(glint * 4.0F, Floats(1))));
    mirror.shares[packet] = min(mirror.shares[packet] + glint, Floats(1));
  });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
