// Walks a strip through the grid's tree from front to back, and covers it with each chunk that may be seen.
//
// The order is exact. So once every sample of a stamp has a solid surface, no later chunk can change that stamp, and it
// closes. A node or chunk that overlaps no open stamp is skipped, and is never set up unless another strip needs it.
// When a strip has no open stamp left, its walk ends.
#pragma once

#include "kernel/cover/chunk_cover.h"
#include "kernel/set_up/node_order.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Returns the set-up of a node, which this thread makes when it first needs it in a frame.
inline NodeSetUp& prepared_node(const StripContext& context, int node_index) {
  Workspace& workspace = context.workspace;
  Workspace::NodeEntry& entry = workspace.node_entries[node_index];
  if (entry.frame != workspace.frame) [[unlikely]] {
    entry = {workspace.frame, workspace.nodes_used++};
    context.timed(&StageSeconds::set_up,
                  [&] { set_up_node(context.view, context.job.nodes[node_index], workspace.nodes[entry.index]); });
  }
  return workspace.nodes[entry.index];
}

/// Asks for the parts of a node and of its set-up that a walk through it reads.
inline void prefetch_node(const StripContext& context, int node_index) {
  const Workspace& workspace = context.workspace;
  const Workspace::NodeEntry& entry = workspace.node_entries[node_index];
  const auto fetch = [](const void* start, std::size_t bytes) {
    Prefetcher(start).fetch(bytes / Prefetcher::kLineBytes + 1);
  };
  if (entry.frame == workspace.frame) {
    fetch(&workspace.nodes[entry.index], offsetof(NodeSetUp, chunks));
    fetch(&context.job.nodes[node_index].occupied, offsetof(Node, nodes) - offsetof(Node, occupied));
  } else {
    fetch(&context.job.nodes[node_index], offsetof(Node, nodes));
    fetch(&workspace.nodes[workspace.nodes_used], offsetof(NodeSetUp, chunks));
  }
}

/// Visits those children of a node that overlap an open stamp, from front to back.
[[gnu::noinline, gnu::flatten]] inline void cover_node(const StripContext& context, int node_index) {
  const Strip& strip = context.strip;
  const Node& node = context.job.nodes[node_index];
  NodeSetUp& children = prepared_node(context, node_index);
  PerTile<std::array<Spans, Node::kChildren / kBatchSize>> spans;
  PerTile<std::uint64_t> met{};
  std::uint64_t any_met = 0;
  for (int first = 0; first < children.count; first += kBatchSize)
    for (std::size_t tile = 0; tile < kStripTiles; ++tile) {
      const int batch = first / kBatchSize;
      met[tile] |= std::uint64_t{strip.scissors[tile].overlap(children.bounds[batch], spans[tile][batch])} << first;
      any_met |= met[tile];
    }
  for (; any_met != 0; any_met &= any_met - 1) {
    const unsigned child = std::countr_zero(any_met);
    StripStamps stamps;
    StampSet any_open = 0;
    for (std::size_t tile = 0; tile < kStripTiles; ++tile) {
      const StampSet in_bounds =
          stamps_of(spans[tile][child / kBatchSize][child % kBatchSize], (met[tile] >> child & 1) != 0);
      stamps[tile] = in_bounds & strip.tiles[tile].open;
      any_open |= strip.tiles[tile].open;
    }
    if (any_open == 0) return;
    if (!any_of(stamps)) continue;
    const std::uint64_t later = any_met & (any_met - 1);
    const int next_slot = children.slots[std::countr_zero(later != 0 ? later : any_met)];
    if (node.child_side > 1) {
      prefetch_node(context, node.nodes[next_slot]);
      cover_node(context, node.nodes[children.slots[child]]);
    } else {
      cover_chunk(context, node, children, child, stamps, node.chunks[next_slot]);
    }
  }
}

inline void cover_grid(const StripContext& context) {
  if (context.job.nodes != nullptr) cover_node(context, 0);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
