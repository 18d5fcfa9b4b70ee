// The light on crosses and general quads in Shading::lit. They have no records, so each of their samples looks its ray
// to the sun up in the frame's ShadowMap.
#pragma once

#include <algorithm>

#include "kernel/shade/lit_dapples.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The greatest height of any caster, foliage included, on the diagonal whose entries start at `own` and on its six
/// neighbours. No ray from that diagonal meets any other.
inline int highest_top_around(const ShadowMap& map, int own) {
  const auto top_of = [&](int diagonal) { return std::max(map.tops[diagonal], map.tops[diagonal + 1]); };
  std::uint32_t highest = top_of(own);
  for (const int stride : map.strides) highest = std::max({highest, top_of(own + stride), top_of(own - stride)});
  return static_cast<int>(highest >> 16);
}

/// The rays to the sun from a packet's samples. In one step to the next cell of its diagonal, a ray crosses one plane
/// along x, one along z and two half-planes along y. The four halves of cells that it so enters stand for all that
/// follow.
struct SunRays {
  /// What the map holds for the halves that are entered across x, across z, across a half-plane and across y.
  std::array<Words, 4> entries;
  Words y;                        ///< That of the cell in which a ray starts.
  std::array<Mask, 3> has_risen;  ///< Whether it has left that layer when it enters each of the first three.

  /// `places` are in fixed point from the eye's block. Returns false if it is plain at once that no ray among `wanted`
  /// meets anything, and then sets nothing.
  bool cast(const ShadowMap& map, const Axes& eye_block, const std::array<Words, 3>& places, const Mask& wanted) {
    constexpr int kHalfBlock = 1 << (kFractionBits - 1);
    const std::array<std::uint32_t, 3> mirrors{map.mirrors_x ? ~0U : 0U, 0U, map.mirrors_z ? ~0U : 0U};
    std::array<Ints, 3> cells;
    std::array<Ints, 3> left;  // How far it is to the next plane. A crossing comes the sooner, the less is left.
    for (int axis = 0; axis < 3; ++axis) {
      const Ints cell = (as<Ints>(places[axis]) >> kFractionBits) + static_cast<int>(eye_block[axis]);
      cells[axis] = as<Ints>(as<Words>(cell) ^ mirrors[axis]);
      left[axis] = as<Ints>((places[axis] ^ ~mirrors[axis]) & kFractionMask);
    }
    Ints own(map.origin);
    for (const ShadowMap::Difference& difference : map.differences)
      own += min(max(cells[difference.axis] - cells[map.reference_axis], Ints(difference.lowest)),
                 Ints(difference.highest)) *
             map.strides[difference.axis];

    // Samples that are near the eye often share their diagonal.
    const int first_own = own.get(std::countr_zero(bits_of(wanted)) % kLanes);
    if (none(wanted & as_mask(own != first_own)) &&
        none(wanted & as_mask(cells[1] < highest_top_around(map, first_own))))
      return false;

    // Crossings that tie come in the order x, z, y. The two along y are half a block apart.
    const Ints to_middle = left[1] ^ kHalfBlock;
    const Mask z_before_x = as_mask(left[2] < left[0]);
    const Mask y_before_x = as_mask(left[1] < left[0]);
    const Mask y_before_z = as_mask(left[1] < left[2]);
    const Mask middle_before_x = as_mask(to_middle < left[0]);
    const Mask middle_before_z = as_mask(to_middle < left[2]);
    const Mask y_before_middle = lacks(as<Words>(left[1]), kHalfBlock);
    const auto add_if = [](const Ints& sum, const Mask& mask, int term) { return choose(mask, sum + term, sum); };
    const auto add_unless = [](const Ints& sum, const Mask& mask, int term) { return choose(mask, sum, sum + term); };
    const auto [along_x, along_y, along_z] = map.strides;

    // An entry is the ray's own plus a stride for each plane crossed so far, plus 1 in an upper half. A ray starts in
    // one if it meets the plane along y before the half-plane, and each of those two takes it into the other half.
    const auto with_half = [&](const Ints& entry, const Mask& y_crossed, const Mask& middle_crossed) {
      return as<Words>(add_if(entry, y_before_middle ^ y_crossed ^ middle_crossed, 1));
    };
    entries[0] =
        with_half(add_if(add_if(own + along_x, z_before_x, along_z), y_before_x, along_y), y_before_x, middle_before_x);
    entries[1] = with_half(add_if(add_unless(own + along_z, z_before_x, along_x), y_before_z, along_y), y_before_z,
                           middle_before_z);
    entries[2] = as<Words>(add_unless(add_unless(add_if(own + 1, y_before_middle, along_y), middle_before_x, along_x),
                                      middle_before_z, along_z));
    entries[3] = as<Words>(add_unless(add_unless(own + along_y, y_before_x, along_x), y_before_z, along_z));
    y = as<Words>(cells[1]);
    has_risen[0] = y_before_x;
    has_risen[1] = y_before_z;
    has_risen[2] = y_before_middle;
    for (Words& indices : entries) fetch(map.tops, indices);
    return true;
  }

  /// The low half of a lane is not zero if its ray is blocked. The high half counts foliage as well.
  Words obstacles() const {
    const auto height = [](const Words& level) {
      return low_half_twice(as<Words>(min(max(as<Ints>(level), Ints(0)), Ints(0xFFFF))));
    };
    const Words below = as<Words>(height(y));
    const Words above = as<Words>(height(y + 1));
    const auto excess = [](const Words& tops, const Words& level) { return ssub(as<Halves>(tops), as<Halves>(level)); };
    Halves found = excess(entries[3], above);
    for (std::size_t step = 0; step < has_risen.size(); ++step)
      found |= excess(entries[step], choose(has_risen[step], above, below));
    return as<Words>(found);
  }
};

/// Gives crosses and general quads their texels and their EvenLight, with the sun where it reaches them. Those that
/// show only in shadow are made clear elsewhere.
[[gnu::noinline, gnu::flatten]] inline void light_evenly(const TileContext& context, const MixedStamps& stamps,
                                                         LitSamples& samples) {
  const MixedStamps source = stamps;  // No store can change a local copy, so it stays in registers.
  const auto asks_for_sun = [&](Packet packet) {
    return has_no_axis(source.depth(packet)) &
           ~lacks(source.surface(packet), LitRecord::kOneThird | LitRecord::kTwoThirds | LitRecord::kOnlyInShadow);
  };
  StampSet asking = 0;
  for_each_packet(source.stamps & source.layer.fetched, [&](Packet packet) {
    const Words surface = source.surface(packet);
    const Mask is_even = has_no_axis(source.depth(packet));
    const Words steps = (surface >> 16 & 31) | (surface >> 13 & 31 << 8) | (surface >> 10 & 31 << 16);
    samples.light[packet] =
        choose(is_even, as<Words>(as<Halves>(steps) * Halves(EvenLight::kChannelStep)), samples.light[packet]);
    samples.texels[packet] = choose(is_even, source.layer.fetched_texel[packet], samples.texels[packet]);
    asking |= StampSet{any(asks_for_sun(packet))} << packet.stamp;
  });

  const TexelAddresser addresser = context.addresser();
  const ShadowMap map = context.frame.lit.shadows;
  PerSample<SunRays> rays;
  PerSample<bool> may_meet;
  for_each_packet(
      asking, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const Mask asks = asks_for_sun(packet);
        const Floats depth = choose(asks, source.fixed_depth(packet), Floats(0));
        const FaceUv level = addresser.rough_uv(source.rays, packet, depth, KnownOrientation<1>());
        const FaceUv upright = addresser.rough_uv(source.rays, packet, depth, KnownOrientation<2>());
        may_meet[packet] =
            map.tops != nullptr && rays[packet].cast(map, addresser.eye_block(), {level.u, upright.v, level.v}, asks);
      });

  const Words sunlight(sunlight_on(context.frame, 1));
  for_each_packet(
      asking, [&](Packet packet) __attribute__((always_inline, flatten)) {
        const Words surface = source.surface(packet);
        const Mask asks = asks_for_sun(packet);
        const Words obstacles = may_meet[packet] ? rays[packet].obstacles() : Words(0);
        const Mask is_free = lacks(obstacles, 0xFFFF0000);
        const Words strength = choose(lacks(surface, LitRecord::kOneThird), Words(0), Words(85)) +
                               choose(lacks(surface, LitRecord::kTwoThirds), Words(0), Words(171));
        static_assert(kFoliageWeight == 256 >> 2);
        const Words sun = modulate(sunlight, Channels::all(choose(is_free, strength, strength >> 2)));
        Words& light = samples.light[packet];
        Words& texels = samples.texels[packet];
        light = choose(asks & lacks(obstacles, 0xFFFF), added_light(light, sun), light);
        texels = choose(asks & is_free & ~lacks(surface, LitRecord::kOnlyInShadow), texels & ~kOpaque, texels);
      });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
