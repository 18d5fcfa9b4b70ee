// What the kernel works out about geometry once a frame, and keeps for the tiles that follow.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "node.h"

namespace softvox::raster {

inline constexpr int kCellSide = 4;
inline constexpr int kTileCells = 8;
inline constexpr int kTileSide = kCellSide * kTileCells;

/// Things are set up in batches that fill the widest vector.
inline constexpr int kBatchSize = 16;

template <class Value>
struct alignas(64) Batch : std::array<Value, kBatchSize> {};

/// Screen rectangles, in cells and inclusive, as `column | row << 16`.
struct Rectangles {
  /// The first cell of a rectangle that is empty.
  static constexpr std::uint32_t kNowhere = 0x7FFF7FFF;

  Batch<std::uint32_t> first;
  Batch<std::uint32_t> last;

  void clear() {
    first.fill(kNowhere);
    last.fill(0);
  }
};

/// Faces of one run, with their coordinates as offsets from the eye. For crosses, u0 and v0 are at the low z and y of
/// their blocks, and `plane` is at the low x.
struct FaceBatch {
  Batch<float> plane;
  Batch<float> u0;
  Batch<float> u1;
  Batch<float> v0;
  Batch<float> v1;
  Batch<std::uint32_t> surface;
};

/// Where a chunk's batches are in Workspace's ring.
struct ChunkSetUp {
  std::uint64_t position : 48;  ///< Workspace::batches_written when it was set up, or 0 if it has not been.
  std::uint64_t count : 16;
};

/// A node's children that are in the frame, from the nearest to the furthest.
struct NodeSetUp {
  std::array<Rectangles, Node::kChildren / kBatchSize> bounds;
  std::array<ChunkSetUp, Node::kChildren> chunks;
  std::array<std::uint8_t, Node::kChildren> slots;
  int count;
};

/// `a * x + (b * y + c)`, of a sample's position as in View.
struct LinearBatch {
  Batch<float> a;
  Batch<float> b;
  Batch<float> c;
};

/// General quads are bounded in batches, groups of batches, and clusters of groups.
inline constexpr int kQuadsPerGroup = kBatchSize * kBatchSize;
inline constexpr int kQuadsPerCluster = kQuadsPerGroup * kBatchSize;

/// General quads. A ray meets one at the time `distance / facing`, at `u / facing` and `v / facing` in its texture.
struct QuadBatch {
  Rectangles bounds;
  Batch<float> distance;
  LinearBatch facing;
  LinearBatch u;
  LinearBatch v;
};

}  // namespace softvox::raster
