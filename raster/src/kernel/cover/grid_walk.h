// Walks a strip through the grid's tree from front to back, and covers it with each chunk that may be seen.
//
// The order is exact. So once every sample of a stamp has a solid surface, no later chunk can change that stamp, and it
// closes. A node or chunk that overlaps no open stamp is skipped, and is never set up unless another strip needs it.
// When a strip has no open stamp left, its walk ends.
#pragma once

#include <atomic>

#include "kernel/cover/list_dispatch.h"
#include "kernel/set_up/chunk_bounds.h"
#include "kernel/set_up/node_order.h"

namespace softvox::raster::SOFTVOX_KERNEL {

[[gnu::noinline, gnu::flatten]] inline void prepare_chunk(const StripContext& context, const Node& node, int slot,
                                                          ChunkSetUp& chunk) {
  context.timed(&StageSeconds::set_up, [&] { chunk = set_up_chunk(context.job, node, slot, context.workspace); });
}

/// What came of covering a strip with some of a chunk's faces.
struct Coverage {
  StripStamps tested{};    ///< The stamps in which samples were tested.
  bool had_faces = false;  ///< Whether any face overlapped the strip. If none did, nothing has changed.
};

/// Covers `stamps` with the faces of some of a chunk's batches.
[[gnu::noinline, gnu::flatten]] inline Coverage cover_batches(const StripContext& context, Layer Tile::*layer,
                                                              const ChunkSetUp& chunk, const RingBatches& batches,
                                                              const StripStamps& stamps) {
  Coverage coverage;
  auto first = static_cast<int>(batches.position % Workspace::kRingBatches);
  for (const int end = first + batches.count; first < end;) {
    FaceList list(chunk);
    first = list.add_batches(context.workspace, first, end, context.strip.scissors, stamps);
    coverage.had_faces |= !list.entries().empty();
    const StripStamps tested = cover_list(context, list, layer);
    for (std::size_t tile = 0; tile < kStripTiles; ++tile) coverage.tested[tile] |= tested[tile];
  }
  return coverage;
}

/// Covers `stamps` with a chunk's translucent faces.
inline void cover_translucent(const StripContext& context, ChunkSetUp& chunk, StripStamps stamps) {
  PerTile<Tile>& tiles = context.strip.tiles;
  for (std::size_t index = 0; index < kStripTiles; ++index) {
    // A face in the very plane of a patch would have the same depth, and so adds no layer there. Leaving such faces out
    // keeps a lake's patches whole, though the rectangles of its chunks overlap.
    const Layer& front = tiles[index].translucent;
    for (const Patch& patch : std::span(front.patches).first(front.patch_count))
      stamps[index] &= ~stamps_if(patch.plane == chunk.level_key, patch.stamps);
    stamps[index] &= ~tiles[index].saturated;
  }
  if (!any_of(stamps)) return;
  if (chunk.translucent.count < 0 || context.workspace.has_overwritten(chunk.translucent))
    context.timed(&StageSeconds::set_up, [&] { set_up_translucent_faces(context.view, chunk, context.workspace); });
  const Coverage coverage = cover_batches(context, &Tile::translucent, chunk, chunk.translucent, stamps);
  for (std::size_t index = 0; index < kStripTiles; ++index)
    tiles[index].saturated |= tiles[index].deep.full_among(coverage.tested[index]);
}

/// Covers `stamps`, which are open, with a chunk. Then closes those that it has filled.
inline void cover_chunk(const StripContext& context, ChunkSetUp& chunk, const StripStamps& stamps) {
  Strip& strip = context.strip;
  for (std::size_t tile = 0; tile < kStripTiles; ++tile) {
    context.workspace.counters.chunks_drawn += stamps[tile] != 0 ? 1 : 0;
    strip.tiles[tile].chunks_drawn += stamps[tile] != 0 ? 1 : 0;
  }
  const Coverage solid = cover_batches(context, &Tile::solid, chunk, chunk.solid, stamps);
  if (chunk.translucent_runs != 0) cover_translucent(context, chunk, stamps);
  if (!solid.had_faces) return;
  for (std::size_t index = 0; index < kStripTiles; ++index) {
    const Tile& tile = strip.tiles[index];
    strip.set_open(index, tile.open & ~(tile.solid.patched | tile.solid.full_among(solid.tested[index])));
  }
}

/// Records that a pending chunk is needed, unless it could not change `stamps`, which are open.
inline void want_chunk(const StripContext& context, const Node& node, int slot, StripStamps stamps) {
  const std::uint64_t bit = std::uint64_t{1} << slot;
  if ((node.may_be_solid & bit) == 0)
    for (std::size_t index = 0; index < kStripTiles; ++index) stamps[index] &= ~context.strip.tiles[index].saturated;
  if (!any_of(stamps)) return;
  ++context.workspace.counters.pending_chunks;
  const std::atomic_ref wanted(node.wanted);
  if ((wanted.load(std::memory_order_relaxed) & bit) == 0) wanted.fetch_or(bit, std::memory_order_relaxed);
}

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
    if (node.child_side > 1) {
      cover_node(context, node.nodes[children.slots[child]]);
      continue;
    }
    if ((node.pending >> children.slots[child] & 1) != 0) [[unlikely]] {
      want_chunk(context, node, children.slots[child], stamps);
      continue;
    }
    ChunkSetUp& chunk = children.chunks[child];
    // A chunk is set up again if the ring has since overwritten its batches.
    if ((children.chunks_set_up >> child & 1) == 0 || context.workspace.has_overwritten(chunk.solid)) {
      const std::uint64_t later = any_met & (any_met - 1) & ~children.chunks_set_up;
      if (later != 0)
        if (const std::uint32_t* const next = node.chunks[children.slots[std::countr_zero(later)]])
          prefetch_outlines(next);
      prepare_chunk(context, node, children.slots[child], chunk);
      children.chunks_set_up |= std::uint64_t{1} << child;
    }
    cover_chunk(context, chunk, stamps);
  }
}

inline void cover_grid(const StripContext& context) {
  if (context.job.nodes != nullptr) cover_node(context, 0);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
