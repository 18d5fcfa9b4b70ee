// A tile's walk through the grid's tree, from front to back.
//
// The order is exact, so a cell that is full after one chunk can never change: it closes. A node or chunk that meets no
// open cell is skipped, and is never set up unless another tile needs it. A tile with no open cell is done.
#pragma once

#include "cover_cross.h"
#include "cover_face.h"
#include "set_up_chunk.h"
#include "set_up_node.h"

namespace softvox::raster::SOFTVOX_ISA {

using CoverBatch = void (*)(const Context&, const FaceBatch&, const Overlaps&);

template <std::size_t... runs>
constexpr std::array<CoverBatch, kRunCount> make_cover_table(std::index_sequence<runs...>) {
  return {cover_faces<axis_of_run(runs), blend_of_run(runs)>..., cover_crosses};
}
inline constexpr std::array kCoverByRun = make_cover_table(std::make_index_sequence<kCrossRun>());

[[gnu::noinline, gnu::flatten]] inline ChunkSetUp prepare_chunk(const Context& context, const Node& node, int slot) {
  Workspace& workspace = context.workspace;
  const std::uint64_t position = workspace.batches_written;
  const auto first = static_cast<int>(position % Workspace::kRingBatches);
  int count = 0;
  context.timed(&StageSeconds::set_up, [&] { count = set_up_chunk(context.view, node, slot, workspace, first); });
  workspace.batches_written += count;
  return {position & ((std::uint64_t{1} << 48) - 1), static_cast<std::uint16_t>(count)};
}

inline void cover_chunk(const Context& context, const ChunkSetUp& chunk, const Window& window) {
  Workspace& workspace = context.workspace;
  Tile& tile = context.tile;
  ++workspace.counters.chunks_drawn;
  const auto start = static_cast<int>(chunk.position % Workspace::kRingBatches);
  const int end = start + static_cast<int>(chunk.count);
  const std::int64_t drawn_before = workspace.counters.quads_drawn;
  // Listing the batches that overlap, with no branch, and then drawing them is faster than deciding one at a time.
  constexpr int kListSize = 32;
  for (int first = start; first < end; first += kListSize) {
    std::array<Overlaps, kListSize> overlaps;
    std::array<int, kListSize> indices;
    int listed = 0;
    for (int index = first; index < std::min(end, first + kListSize); ++index) {
      indices[listed] = index;
      listed += overlaps[listed].find(window, workspace.batch_bounds[index]) != 0 ? 1 : 0;
    }
    if (listed > 0) tile.aim(context.view);
    for (int at = 0; at < listed; ++at)
      kCoverByRun[workspace.batch_runs[indices[at]]](context, workspace.batches[indices[at]], overlaps[at]);
  }
  if (workspace.counters.quads_drawn != drawn_before) tile.close_full_cells();
}

inline NodeSetUp& prepared_node(const Context& context, int node_index) {
  Workspace& workspace = context.workspace;
  Workspace::NodeEntry& entry = workspace.node_entries[node_index];
  if (entry.frame != workspace.frame) [[unlikely]] {
    entry = {workspace.frame, workspace.nodes_used++};
    context.timed(&StageSeconds::set_up,
                  [&] { set_up_node(context.view, context.job.nodes[node_index], workspace.nodes[entry.index]); });
  }
  return workspace.nodes[entry.index];
}

[[gnu::noinline, gnu::flatten]] inline void cover_node(const Context& context, int node_index) {
  Tile& tile = context.tile;
  const Node& node = context.job.nodes[node_index];
  NodeSetUp& children = prepared_node(context, node_index);
  const Window window(tile, tile.open);
  std::array<Overlaps, Node::kChildren / kBatchSize> overlaps;
  std::uint64_t overlapping = 0;
  for (int first = 0; first < children.count; first += kBatchSize)
    overlapping |= std::uint64_t{overlaps[first / kBatchSize].find(window, children.bounds[first / kBatchSize])}
                   << first;
  for (; overlapping != 0 && tile.open != 0; overlapping &= overlapping - 1) {
    const unsigned child = std::countr_zero(overlapping);
    const CellSet cells = overlaps[child / kBatchSize].cells(child % kBatchSize) & tile.open;
    if (cells == 0) continue;
    if (node.child_side > 1) {
      cover_node(context, node.nodes[children.slots[child]]);
      continue;
    }
    ChunkSetUp& chunk = children.chunks[child];
    if (context.workspace.batches_written - chunk.position >= Workspace::kRingBatches)
      chunk = prepare_chunk(context, node, children.slots[child]);
    cover_chunk(context, chunk, Window(tile, cells));
  }
}

inline void cover_grid(const Context& context) {
  if (context.job.nodes != nullptr) cover_node(context, 0);
}

}  // namespace softvox::raster::SOFTVOX_ISA
