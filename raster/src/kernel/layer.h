#pragma once

#include <array>

#include "rays.h"
#include "softvox/raster/surface.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Cells that one face covers wholly, and in which nothing else has been tested. Near the eye most cells are like that.
/// They need no test and nothing stored for each sample, and their shading knows its face in advance.
struct Patch {
  CellSet cells;
  float plane;  ///< As an offset from the eye.
  int axis;
  std::uint32_t surface;
};

/// Calls `visit` with a std::integral_constant.
template <class Visit>
void with_constant_axis(int axis, const Visit& visit) {
  if (axis == 1) return visit(std::integral_constant<int, 1>());
  if (axis == 0) return visit(std::integral_constant<int, 0>());
  visit(std::integral_constant<int, 2>());
}

/// The nearest surface of each sample, among the solid ones or among the translucent ones.
struct Layer {
  static constexpr int kLeastPatchCells = 4;

  Plane<Floats> depth;
  Plane<Words> surface;
  Plane<Words> fetched_texel;                                    ///< Where the surface is Surface::kFetched.
  std::array<Patch, kCellCount / kLeastPatchCells + 1> patches;  ///< With one spare, for add_patch() to write.
  int patch_count;

  CellSet touched;  ///< Cells in which a quad was tested, or that are in a patch.
  CellSet patched;  ///< Cells that are in a patch.
  CellSet ready;    ///< Cells in which `depth` and `surface` hold something, and so do the rays' inverses.
  CellSet fetched;  ///< Cells in which `fetched_texel` holds something.

  std::array<CellSet, 2> with_light;  ///< Cells in which a surface may be in the sun, and in shadow.
  CellSet with_sides;                 ///< Cells in which a face may be upright.

  void reset() {
    touched = patched = ready = fetched = with_sides = 0;
    with_light = {};
    patch_count = 0;
  }

  /// Notes that a surface across `axis` may be recorded in `cells`.
  void note(CellSet cells, std::uint32_t its_surface, int axis) {
    with_light[(its_surface & Surface::kShadow) / Surface::kShadow] |= cells;
    if (axis == 0 || axis == 2) with_sides |= cells;
  }

  /// Makes a patch of those cells that are untouched, if they are enough. Returns the cells that it took.
  CellSet add_patch(Patch patch) {
    patch.cells &= ~touched;
    const bool is_enough = std::popcount(patch.cells) >= kLeastPatchCells;
    patch.cells = cells_if(is_enough, patch.cells);
    patches[patch_count] = patch;
    patch_count += is_enough ? 1 : 0;
    touched |= patch.cells;
    patched |= patch.cells;
    ready &= ~patch.cells;
    return patch.cells;
  }

  /// Makes `cells` ready, taking them out of their patches.
  [[gnu::noinline, gnu::flatten]] void prepare(Rays& rays, CellSet cells) {
    cells &= ~ready;
    for_each_spot(cells, [&](Spot spot) {
      rays.invert(spot);
      depth[spot] = Floats(kNothingHit);
      surface[spot] = Words(0);
    });
    ready |= cells;
    for (int index = 0; (cells & patched) != 0; ++index) {
      Patch& patch = patches[index];
      const CellSet taken = patch.cells & cells;
      with_constant_axis(patch.axis, [&](auto axis) {
        for_each_spot(taken, [&](Spot spot) {
          depth[spot] = rays.depth_at<axis>(patch.plane, spot);
          surface[spot] = Words(patch.surface);
        });
      });
      note(taken, patch.surface, patch.axis);
      patch.cells &= ~taken;
      patched &= ~taken;
    }
  }

  /// Leaves a depth in all of `cells`, but readies no others.
  [[gnu::noinline, gnu::flatten]] void fill_depths(const Rays& rays, CellSet cells) {
    for_each_spot(cells & ~touched, [&](Spot spot) { depth[spot] = Floats(kNothingHit); });
    for (const Patch& patch : std::span(patches).first(patch_count))
      with_constant_axis(patch.axis, [&](auto axis) {
        for_each_spot(patch.cells & cells, [&](Spot spot) { depth[spot] = rays.depth_at<axis>(patch.plane, spot); });
      });
  }

  /// Those of `cells`, which are ready, in which every sample has a surface.
  CellSet full_among(CellSet cells) const {
    CellSet full = 0;
    for_each_bit(cells, [&](unsigned cell) {
      Floats furthest = depth[{cell, 0}];
      for (unsigned part = 1; part < kVectorsPerCell; ++part) furthest = max(furthest, depth[{cell, part}]);
      full |= CellSet{none(furthest >= kNothingHit)} << cell;
    });
    return full;
  }

  /// The lanes in which `at` is in front of the eye, and nearer than the surface so far. It may be no number.
  Mask is_nearest(Spot spot, const Floats& at) const {
    // As an unsigned word a negative depth is beyond all others, but only AVX-512 compares those in one step.
    if constexpr (kHasMaskRegisters) return as_mask(as<Words>(at) < as<Words>(depth[spot]));
    return (at > 0.0F) & (at < depth[spot]);
  }

  /// The same among `hits`, whose depths are numbers.
  Mask nearest_of(const Signs& hits, Spot spot, const Floats& at) const {
    if constexpr (kHasMaskRegisters) return hits.mask() & is_nearest(spot, at);
    return (hits & Signs::less(at, depth[spot])).and_not(Signs::negative(at)).mask();
  }

  void record(Spot spot, const Mask& hit, const Floats& at, const Words& hit_surface) {
    store_where(hit, depth[spot], at);
    store_where(hit, surface[spot], hit_surface);
  }

  /// Records hits whose texels are known already. The caller adds the cell to `fetched`.
  void record_fetched(Spot spot, const Mask& hit, const Floats& at, std::uint32_t hit_surface, const Words& texels) {
    record(spot, hit, at, Words((hit_surface & ~Surface::kTileMask) | Surface::kFetched));
    store_where(hit, fetched_texel[spot], texels);
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
