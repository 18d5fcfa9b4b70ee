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

using CoverBatch = CellSet (*)(const Context&, const FaceBatch&, const Overlaps&);

template <std::size_t... runs>
constexpr std::array<CoverBatch, kRunCount> make_cover_table(std::index_sequence<runs...>) {
  return {cover_faces<axis_of_run(runs), blend_of_run(runs)>..., cover_crosses};
}
inline constexpr std::array kCoverByRun = make_cover_table(std::make_index_sequence<kCrossRun>());

[[gnu::noinline]] inline Workspace::Entry prepare_chunk(const Context& context, const Node& node, int slot,
                                                        Workspace::Entry& kept) {
  Workspace& workspace = context.workspace;
  int count = 0;
  context.timed(&StageSeconds::set_up, [&] { count = set_up_chunk(context.view, node, slot, workspace); });
  const Workspace::Entry entry{workspace.generation, static_cast<std::uint16_t>(workspace.batches.used),
                               static_cast<std::uint16_t>(count)};
  if (workspace.batches.used + count + workspace.batches_in_reserve <= workspace.batches.capacity) {
    workspace.batches.used += count;
    kept = entry;
  }
  return entry;
}

inline void cover_chunk(const Context& context, int node_index, int slot, const Window& window) {
  Workspace& workspace = context.workspace;
  Tile& tile = context.tile;
  Workspace::Entry& kept = workspace.chunk_entries[node_index * Node::kChildren + slot];
  const Workspace::Entry entry = kept.generation == workspace.generation
                                     ? kept
                                     : prepare_chunk(context, context.job.nodes[node_index], slot, kept);
  ++workspace.counters.chunks_drawn;
  CellSet filled = 0;
  for (int index = entry.first; index < entry.first + entry.count; ++index) {
    const FaceBatch& batch = workspace.batches.values[index];
    const Overlaps overlaps(window, batch.bounds);
    if (overlaps.lanes() == 0) continue;
    if (!tile.entered) tile.enter(context.view);
    filled |= kCoverByRun[workspace.batch_runs[index]](context, batch, overlaps);
  }
  tile.open &= ~filled;
}

inline void cover_node(const Context& context, int node_index) {
  Workspace& workspace = context.workspace;
  Tile& tile = context.tile;
  const Node& node = context.job.nodes[node_index];
  Workspace::Entry entry = workspace.node_entries[node_index];
  bool borrowed = false;
  if (entry.generation != workspace.generation) {
    entry = {workspace.generation, static_cast<std::uint16_t>(workspace.nodes.used++), 0};
    context.timed(&StageSeconds::set_up, [&] {
      entry.count = static_cast<std::uint16_t>(set_up_node(context.view, node, workspace.nodes.values[entry.first]));
    });
    borrowed = workspace.nodes.used + Workspace::kNodesInReserve > workspace.nodes.capacity;
    if (!borrowed) workspace.node_entries[node_index] = entry;
  }

  const NodeSetUp& children = workspace.nodes.values[entry.first];
  for (int first = 0; first < entry.count && tile.open != 0; first += kBatchSize) {
    const Overlaps overlaps(Window(tile, tile.open), children.bounds[first / kBatchSize]);
    for_each_bit(overlaps.lanes(), [&](int lane) {
      const CellSet cells = overlaps.cells(lane) & tile.open;
      if (cells == 0) return;
      const int slot = children.slots[first + lane];
      if (node.child_side == 1)
        cover_chunk(context, node_index, slot, Window(tile, cells));
      else
        cover_node(context, node.nodes[slot]);
    });
  }
  if (borrowed) --workspace.nodes.used;
}

inline void cover_grid(const Context& context) {
  if (context.job.nodes == nullptr) return;
  Workspace& workspace = context.workspace;
  if (2 * workspace.batches.used > workspace.batches.capacity || 2 * workspace.nodes.used > workspace.nodes.capacity)
    workspace.forget();
  cover_node(context, 0);
}

}  // namespace softvox::raster::SOFTVOX_ISA
