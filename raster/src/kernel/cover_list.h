// Coverage of a list of faces and crosses.
#pragma once

#include "cover_cross.h"
#include "cover_face.h"
#include "sort_cells.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Tests the list's faces from `first` to the end of their run, and returns that end.
using CoverRun = const FaceList::Entry* (*)(const Context& context, const FaceList& list, const FaceList::Entry* first);

template <std::size_t... runs>
constexpr std::array<CoverRun, kRunCount> make_cover_table(std::index_sequence<runs...>) {
  return {cover_faces<axis_of_run(runs), blend_of_run(runs)>..., cover_crosses};
}
inline constexpr std::array kCoverByRun = make_cover_table(std::make_index_sequence<kCrossRun>());

/// The list's faces are all of `layer`. Returns the cells in which samples were tested.
inline CellSet cover_list(const Context& context, FaceList& list, Layer& layer) {
  if (list.entries().empty()) return 0;
  Tile& tile = context.tile;
  tile.aim(context.view);
  tile.reach = std::max(tile.reach, list.chunk().reach);
  const CellSet patched_before = layer.patched;
  const CellSet tested = list.large().empty() ? list.small_cells() : sort_cells(context, list, layer);
  context.workspace.counters.quads_drawn += std::ssize(list.entries());
  tile.count_cells(layer.patched & ~patched_before, context.workspace.counters);
  if (tested == 0) return 0;
  if (tile.counts_tests) [[unlikely]]
    for (const FaceList::Entry& entry : list.entries())
      for_each_bit(entry.cells, [&](int cell) { ++tile.tests[cell]; });
  layer.prepare(tile.rays, tested);
  layer.touched |= tested;
  for (const FaceList::Entry* entry = list.entries().data(); entry->number.run() != kRunCount;)
    entry = kCoverByRun[entry->number.run()](context, list, entry);
  return tested;
}

}  // namespace softvox::raster::SOFTVOX_ISA
