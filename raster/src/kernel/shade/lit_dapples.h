// The dapples of sunlight under foliage, which a face's record marks but does not settle.
#pragma once

#include "kernel/shade/lit_light.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The share of the sun's light that comes through foliage on average, out of 256.
inline constexpr std::uint32_t kFoliageWeight = 64;

/// Whether the sun comes through at a place on a face, given in eighths of a block from the world's origin. It is the
/// sum of two noises, one of them twice as coarse, and both come from one hash in the two halves of a lane.
inline Mask is_fleck(const Words& u, const Words& v) {
  const auto fine_and_coarse = [](const Words& at) { return as<Halves>((at & 0xFFFF) | at >> 1 << 16); };
  const Halves mixed =
      (wrapping_product(fine_and_coarse(u), Halves(0x9E37)) ^ wrapping_product(fine_and_coarse(v), Halves(0x6A09))) +
      Halves(0x3C6F);
  const Words noises = as<Words>(wrapping_product(mixed ^ mixed >> 7, Halves(0xB5A3)));
  return as_mask(as<Ints>((noises >> 8 & 255) + (noises >> 24 << 1)) > 515);
}

/// Gives the dappled samples of `some` stamps their share of the sun. The flecks fade to their mean before they become
/// smaller than the samples, so they do not shimmer.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void add_dapples(const TileContext& context, const Stamps& stamps, StampSet some,
                                                 LitSamples& samples) {
  Stamps source = stamps;
  source.stamps = some;
  const Axes eye_block = context.addresser().eye_block();
  const auto eighths = [&](int axis) {
    return Words(static_cast<std::uint32_t>(static_cast<int>(eye_block[axis]) * 8));
  };
  const float fade_per_footprint = 8 / context.view.scale;
  const auto sunlight = [&](int axis) { return Words(sunlight_on(context.frame, axis)); };
  source.for_each_oriented([&](Packet packet, const auto& orientation) __attribute__((always_inline, flatten)) {
    const FaceUv& uv = samples.uvs[packet];
    const Mask fleck = is_fleck((uv.u >> (kFractionBits - 3)) + orientation.on_u(eighths(0), eighths(2)),
                                (uv.v >> (kFractionBits - 3)) + orientation.on_v(eighths(1), eighths(2)));
    const Floats footprint =
        Projector::footprint(source.depth(packet)) * abs(source.inverse_on_normal(packet, orientation));
    const Floats contrast = clamp(1.5F - footprint * fade_per_footprint, 0, 1);
    const Words weight = rounded(contrast * choose(fleck, Floats(224 - kFoliageWeight), Floats(-44))) + kFoliageWeight;
    const Words sun = modulate(orientation.on_normal(sunlight(0), sunlight(1), sunlight(2)), Channels::all(weight));
    store_where(~samples.undappled[packet], samples.light[packet], added_light(samples.light[packet], sun));
  });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
