#include "workspace.h"

#include "chunk_layout.h"

namespace softvox::raster {

void Workspace::start_frame(int node_count, int largest_chunk) {
  if (std::ssize(node_entries) < node_count) {
    node_entries.resize(node_count);
    nodes = std::make_unique_for_overwrite<NodeSetUp[]>(node_count);
  }
  const std::size_t spare = largest_chunk / kBatchSize + kRunCount + 1;
  if (batch_runs.size() < kRingBatches + spare) {
    batch_runs.resize(kRingBatches + 2 * spare);
    batches = std::make_unique_for_overwrite<FaceBatch[]>(batch_runs.size());
    batch_bounds = std::make_unique_for_overwrite<Rectangles[]>(batch_runs.size());
  }
  ++frame;
  nodes_used = 0;
  batches_written = kRingBatches;
  counters = {};
}

}  // namespace softvox::raster
