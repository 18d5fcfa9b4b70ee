// Covers a strip with a list of faces and crosses. It culls the stamps of the large faces, readies the stamps that are
// left, and then hands each run of the list to the test for its blend and axis.
#pragma once

#include "kernel/cover/cross_test.h"
#include "kernel/cover/cut_out_test.h"
#include "kernel/cover/dense_translucent.h"
#include "kernel/cover/stamp_culling.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Tests the list's faces from `first` to the end of their run, and returns that end.
using CoverRun = const FaceList::Entry* (*)(const StripContext& context, const FaceList& list,
                                            const FaceList::Entry* first);

template <int run>
constexpr CoverRun cover_run() {
  if constexpr (run == kCrossRun)
    return cover_crosses;
  else if constexpr (blend_of_run(run) == Blend::cut_out)
    return cover_cut_outs<axis_of_run(run)>;
  else if constexpr (blend_of_run(run) == Blend::translucent)
    return cover_translucent<axis_of_run(run)>;
  else
    return cover_faces<axis_of_run(run), Blend::opaque>;
}

inline constexpr std::array kCoverByRun = []<int... runs>(std::integer_sequence<int, runs...>) {
  return std::array{cover_run<runs>()...};
}
(std::make_integer_sequence<int, kRunCount>());

/// All of the list's faces belong in `layer`. Returns the stamps in which samples were tested.
inline StripStamps cover_list(const StripContext& context, FaceList& list, Layer Tile::*layer) {
  if (list.entries().empty()) return {};
  Strip& strip = context.strip;
  strip.require_rays(context.view);
  strip.reach = std::max(strip.reach, list.chunk().reach);
  context.workspace.counters.quads_drawn += std::ssize(list.entries());
  const StripStamps tested = list.large().empty() ? list.small_stamps() : cull_stamps(context, list, layer);
  if (strip.tiles[0].counts_tests) [[unlikely]]
    for (const FaceList::Entry& entry : list.entries()) {
      Tile& tile = strip.tiles[entry.tile];
      ++tile.quads_drawn;
      for_each_bit(entry.stamps, [&](int stamp) { ++tile.tests[stamp]; });
    }
  if (!any_of(tested)) return {};
  for (std::size_t index = 0; index < kStripTiles; ++index) {
    Tile& tile = strip.tiles[index];
    (tile.*layer).prepare(tile.rays, tested[index]);
    (tile.*layer).touched |= tested[index];
  }
  for (const FaceList::Entry* entry = list.entries().data(); entry->number.run() != kRunCount;)
    entry = kCoverByRun[entry->number.run()](context, list, entry);
  return tested;
}

/// What came of covering a strip with some of a chunk's faces.
struct Coverage {
  StripStamps tested{};    ///< The stamps in which samples were tested.
  bool had_faces = false;  ///< Whether any face overlapped the strip. If none did, nothing has changed.

  /// Covers the strip with one more list.
  void cover(const StripContext& context, FaceList& list, Layer Tile::*layer) {
    had_faces |= !list.entries().empty();
    const StripStamps its_tested = cover_list(context, list, layer);
    for (std::size_t tile = 0; tile < kStripTiles; ++tile) tested[tile] |= its_tested[tile];
  }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
