// Coverage of a list of faces and crosses.
#pragma once

#include "cover_cross.h"
#include "cover_face.h"
#include "sort_cells.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Tests the list's faces from `first` to the end of their run, and returns that end.
using CoverRun = const FaceList::Entry* (*)(const StripContext& context, const FaceList& list,
                                            const FaceList::Entry* first);

template <std::size_t... runs>
constexpr std::array<CoverRun, kRunCount> make_cover_table(std::index_sequence<runs...>) {
  return {cover_faces<axis_of_run(runs), blend_of_run(runs)>..., cover_crosses};
}
inline constexpr std::array kCoverByRun = make_cover_table(std::make_index_sequence<kCrossRun>());

/// The list's faces are all of `layer`. Returns the cells in which samples were tested.
inline StripCells cover_list(const StripContext& context, FaceList& list, Layer Tile::*layer) {
  if (list.entries().empty()) return {};
  Strip& strip = context.strip;
  strip.aim(context.view);
  strip.reach = std::max(strip.reach, list.chunk().reach);
  context.workspace.counters.quads_drawn += std::ssize(list.entries());
  const StripCells tested = list.large().empty() ? list.small_cells() : sort_cells(context, list, layer);
  if (strip.tiles[0].counts_tests) [[unlikely]]
    for (const FaceList::Entry& entry : list.entries()) {
      Tile& tile = strip.tiles[entry.tile];
      ++tile.quads_drawn;
      for_each_bit(entry.cells, [&](int cell) { ++tile.tests[cell]; });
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

}  // namespace softvox::raster::SOFTVOX_ISA
