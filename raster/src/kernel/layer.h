// A layer holds one surface for each sample of a tile. It is a visibility buffer: coverage writes only a depth and a
// SurfaceWord, and shading works out the colour later, for the surfaces that won.
//
// Nothing is cleared when a tile starts. Sets of stamps say which parts of the buffers hold anything.
#pragma once

#include <array>

#include "kernel/projection/rays.h"
#include "surface_word.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// A patch is a set of stamps that one face covers wholly, and in which nothing else has been tested. Near the eye most
/// stamps are like that. They need no test and no stored value for each sample, and their shading knows its face in
/// advance.
struct Patch {
  StampSet stamps;
  float plane;  ///< The key of the face's plane.
  int axis;
  std::uint32_t surface;
};

/// Calls `visit` with `axis` as a std::integral_constant, so that it can be a template argument.
template <class Visit>
void with_constant_axis(int axis, const Visit& visit) {
  if (axis == 1) return visit(std::integral_constant<int, 1>());
  if (axis == 0) return visit(std::integral_constant<int, 0>());
  visit(std::integral_constant<int, 2>());
}

struct Layer {
  static constexpr int kLeastPatchStamps = 4;

  PerSample<Floats> depth;
  PerSample<Words> surface;
  /// Crosses and general quads find their texels during coverage, and keep them here. Their depths have kNoAxis.
  PerSample<Words> fetched_texel;

  /// There is one spare patch, which add_patch() writes before it knows whether to keep it.
  std::array<Patch, kStampCount / kLeastPatchStamps + 1> patches;
  int patch_count;

  StampSet touched;  ///< Stamps in which anything was tested, or that are in a patch.
  StampSet patched;  ///< Stamps that are in a patch.
  StampSet ready;    ///< Stamps in which `depth` and `surface` hold values, and whose rays are prepared.

  // These notes let shading leave out what cannot occur in a stamp. Each may name too many stamps, but never too few.
  StampSet fetched;                    ///< Stamps that may have a fetched texel.
  std::array<StampSet, 2> with_light;  ///< Stamps that may have a surface in the sun, and one in shadow.
  StampSet with_sides;                 ///< Stamps that may have an upright face.

  void reset() {
    touched = patched = ready = fetched = with_sides = 0;
    with_light = {};
    patch_count = 0;
  }

  /// Notes that a surface across `axis` may be recorded in `stamps`.
  void note(StampSet stamps, std::uint32_t its_surface, int axis) {
    with_light[(its_surface & SurfaceWord::kShadow) / SurfaceWord::kShadow] |= stamps;
    if (axis == 0 || axis == 2) with_sides |= stamps;
  }

  /// Assumes that this layer may hold any surface that `other` was told of.
  void take_notes_of(const Layer& other) {
    fetched = other.fetched;
    with_light = other.with_light;
    with_sides = other.with_sides;
  }

  /// Leaves the samples of a packet with no surface.
  void clear(Packet packet) {
    depth[packet] = Floats(kNothingHit);
    surface[packet] = Words(0);
  }

  /// Keeps the untouched part of `patch` as a patch, if it is large enough to be worth it. Returns the stamps that it
  /// took.
  StampSet add_patch(Patch patch) {
    patch.stamps &= ~touched;
    const bool is_enough = std::popcount(patch.stamps) >= kLeastPatchStamps;
    patch.stamps = stamps_if(is_enough, patch.stamps);
    patches[patch_count] = patch;
    patch_count += is_enough ? 1 : 0;
    touched |= patch.stamps;
    patched |= patch.stamps;
    ready &= ~patch.stamps;
    return patch.stamps;
  }

  /// Makes `stamps` ready for tests. Those that are in a patch leave it, and their samples get the patch's surface.
  [[gnu::noinline, gnu::flatten]] void prepare(Rays& rays, StampSet stamps) {
    stamps &= ~ready;
    for_each_packet(stamps, [&](Packet packet) {
      rays.prepare(packet);
      clear(packet);
    });
    ready |= stamps;
    for (int index = 0; (stamps & patched) != 0; ++index) {
      Patch& patch = patches[index];
      const StampSet taken = patch.stamps & stamps;
      with_constant_axis(patch.axis, [&](auto axis) {
        for_each_packet(taken, [&](Packet packet) {
          depth[packet] = rays.depth_at<axis>(patch.plane, packet);
          surface[packet] = Words(patch.surface);
        });
      });
      note(taken, patch.surface, patch.axis);
      patch.stamps &= ~taken;
      patched &= ~taken;
    }
  }

  /// Gives every sample of `stamps` a depth, for translucent surfaces to compare with. Unlike prepare(), it keeps the
  /// patches.
  [[gnu::noinline, gnu::flatten]] void fill_depths(const Rays& rays, StampSet stamps) {
    for_each_packet(stamps & ~touched, [&](Packet packet) { depth[packet] = Floats(kNothingHit); });
    for (const Patch& patch : std::span(patches).first(patch_count))
      with_constant_axis(patch.axis, [&](auto axis) {
        for_each_packet(patch.stamps & stamps,
                        [&](Packet packet) { depth[packet] = rays.depth_at<axis>(patch.plane, packet); });
      });
  }

  /// The greatest depth in each lane of a stamp's packets.
  Floats furthest_in(unsigned stamp) const {
    Floats furthest = depth[{stamp, 0}];
    for (unsigned part = 1; part < kVectorsPerStamp; ++part) furthest = max(furthest, depth[{stamp, part}]);
    return furthest;
  }

  /// Returns those of `stamps` in which every sample has a surface. They must hold depths.
  StampSet full_among(StampSet stamps) const {
    StampSet full = 0;
    for_each_bit(stamps, [&](unsigned stamp) { full |= StampSet{none(furthest_in(stamp) >= kNothingHit)} << stamp; });
    return full;
  }

  /// Replaces the surface in the lanes that are `hit`.
  void record(Packet packet, const Mask& hit, const Floats& at, const Words& hit_surface) {
    store_where(hit, depth[packet], at);
    store_where(hit, surface[packet], hit_surface);
  }

  /// The same for a cross or a general quad, with its texels. The caller adds the stamp to `fetched`. Shading looks up
  /// an atlas texel for every sample before it puts these in, so the atlas tile is set to 0, which always exists.
  void record_fetched(Packet packet, const Mask& hit, const Floats& at, std::uint32_t hit_surface,
                      const Words& texels) {
    record(packet, hit, at, Words(hit_surface & ~SurfaceWord::kTileMask));
    store_where(hit, fetched_texel[packet], texels);
  }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
