// A tile's walk through the grid's tree, from front to back.
//
// The order is exact, so a cell that is full after one chunk can never change: it closes. A node or chunk that meets no
// open cell is skipped, and is never set up unless another tile needs it. A tile with no open cell is done.
#pragma once

#include "cover_list.h"
#include "set_up_chunk.h"
#include "set_up_node.h"

namespace softvox::raster::SOFTVOX_ISA {

[[gnu::noinline, gnu::flatten]] inline void prepare_chunk(const Context& context, const Node& node, int slot,
                                                          ChunkSetUp& chunk) {
  context.timed(&StageSeconds::set_up, [&] { chunk = set_up_chunk(context.job, node, slot, context.workspace); });
}

/// Covers `cells` with the faces of `count` batches. Returns the cells in which samples were tested.
[[gnu::noinline, gnu::flatten]] inline CellSet cover_batches(const Context& context, Layer& layer,
                                                             const ChunkSetUp& chunk, int first, int count,
                                                             CellSet cells) {
  CellSet tested = 0;
  for (const int end = first + count; first < end; first += FaceList::kMostBatches) {
    FaceList list(context.workspace, chunk, first, std::min(end, first + FaceList::kMostBatches), context.tile.window,
                  cells);
    tested |= cover_list(context, list, layer);
  }
  return tested;
}

/// `cells` are open.
inline void cover_chunk(const Context& context, const ChunkSetUp& chunk, CellSet cells) {
  Tile& tile = context.tile;
  ++context.workspace.counters.chunks_drawn;
  const auto first = static_cast<int>(chunk.position % Workspace::kRingBatches);
  const CellSet tested = cover_batches(context, tile.solid, chunk, first, chunk.solid_count, cells);
  // A translucent patch of an earlier chunk is in front of all that follows.
  if (chunk.translucent_count != 0 && (cells &= ~tile.translucent.patched) != 0)
    cover_batches(context, tile.translucent, chunk, first + chunk.solid_count, chunk.translucent_count, cells);
  if (((tested | tile.solid.patched) & tile.open) != 0)
    tile.set_open(tile.open & ~(tile.solid.patched | tile.solid.full_among(tested)));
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
  const Window window = tile.window;
  std::array<Spans, Node::kChildren / kBatchSize> spans;
  std::uint64_t overlapping = 0;
  for (int first = 0; first < children.count; first += kBatchSize)
    overlapping |= std::uint64_t{window.meet(children.bounds[first / kBatchSize], spans[first / kBatchSize])} << first;
  for (; overlapping != 0 && tile.open != 0; overlapping &= overlapping - 1) {
    const unsigned child = std::countr_zero(overlapping);
    const CellSet cells = cells_of(spans[child / kBatchSize][child % kBatchSize]) & tile.open;
    if (cells == 0) continue;
    if (node.child_side > 1) {
      cover_node(context, node.nodes[children.slots[child]]);
      continue;
    }
    ChunkSetUp& chunk = children.chunks[child];
    if ((children.chunks_set_up >> child & 1) == 0 ||
        context.workspace.batches_written - chunk.position >= Workspace::kRingBatches) {
      prepare_chunk(context, node, children.slots[child], chunk);
      children.chunks_set_up |= std::uint64_t{1} << child;
    }
    cover_chunk(context, chunk, cells);
  }
}

inline void cover_grid(const Context& context) {
  if (context.job.nodes != nullptr) cover_node(context, 0);
}

}  // namespace softvox::raster::SOFTVOX_ISA
