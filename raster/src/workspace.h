#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "set_up.h"
#include "softvox/raster/counters.h"

namespace softvox::raster {

/// One thread's memory. It keeps the nodes and chunks that the thread has set up, so that threads share nothing.
struct alignas(64) Workspace {
  /// Where a node's or chunk's set-up is. It is current only if `generation` is the workspace's.
  struct Entry {
    std::uint32_t generation = 0;
    std::uint16_t first = 0;
    std::uint16_t count = 0;  ///< A node's children in view, or a chunk's batches.
  };

  /// A pool of fixed size, which bounds the memory of any frame. Untouched pages cost nothing.
  template <class Value>
  struct Pool {
    std::unique_ptr<Value[]> values;
    int capacity = 0;
    int used = 0;
  };

  /// Makes room for a grid, and forgets the last frame.
  void start_frame(int node_count, int largest_chunk);

  /// Forgets every set-up. Pools are emptied between tiles once they are half full, which keeps them in the cache.
  void forget();

  /// Within a tile, nothing is kept that would leave less room than this.
  int batches_in_reserve = 0;
  static constexpr int kNodesInReserve = 8;  // More than the tree's depth.

  std::uint32_t generation = 0;
  std::vector<Entry> node_entries;
  std::vector<Entry> chunk_entries;  ///< By node, then by slot.
  Pool<NodeSetUp> nodes;
  Pool<FaceBatch> batches;
  std::vector<std::uint8_t> batch_runs;  ///< The run of each of `batches`.
  Counters counters;
};

}  // namespace softvox::raster
