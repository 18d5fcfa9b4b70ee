#include "workspace.h"

#include <algorithm>

#include "chunk_layout.h"

namespace softvox::raster {
namespace {

constexpr int kKeptBatches = 4096;  // 2 MB.
constexpr int kKeptNodes = 1024;

template <class Value>
void grow(Workspace::Pool<Value>& pool, int capacity) {
  if (pool.capacity >= capacity) return;
  pool.values = std::make_unique_for_overwrite<Value[]>(capacity);
  pool.capacity = capacity;
}

}  // namespace

void Workspace::start_frame(int node_count, int largest_chunk) {
  node_entries.resize(node_count);
  chunk_entries.resize(static_cast<std::size_t>(node_count) * Node::kChildren);
  batches_in_reserve = largest_chunk / kBatchSize + kRunCount;
  grow(nodes, kKeptNodes);
  if (batches.capacity < kKeptBatches + batches_in_reserve) grow(batches, kKeptBatches + 2 * batches_in_reserve);
  batch_runs.resize(batches.capacity);
  counters = {};
  forget();
}

void Workspace::forget() {
  nodes.used = batches.used = 0;
  if (++generation != 0) return;
  std::fill(node_entries.begin(), node_entries.end(), Entry{});
  std::fill(chunk_entries.begin(), chunk_entries.end(), Entry{});
  generation = 1;
}

}  // namespace softvox::raster
