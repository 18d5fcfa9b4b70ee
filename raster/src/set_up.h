// The results of set-up: what the kernel works out about geometry once in a frame, and keeps for the tiles that follow.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "node.h"

namespace softvox::raster {

/// The picture is cut into tiles of 8 by 8 stamps, and a stamp is 4 by 4 samples.
inline constexpr int kStampSide = 4;
inline constexpr int kTileStamps = 8;
inline constexpr int kTileSide = kStampSide * kTileStamps;

/// Faces, boxes and quads are set up in batches of this many, which fill the widest vector.
inline constexpr int kBatchSize = 16;

template <class Value>
struct alignas(64) Batch : std::array<Value, kBatchSize> {};

/// A batch of rectangles on the screen. Each is given by its first and last stamps, packed as `column | row << 16`.
struct Rectangles {
  /// An empty rectangle has this as its first stamp.
  static constexpr std::uint32_t kNowhere = 0x7FFF7FFF;

  Batch<std::uint32_t> first;
  Batch<std::uint32_t> last;

  void clear() {
    first.fill(kNowhere);
    last.fill(0);
  }

  /// The number of stamps in a rectangle that is not empty.
  int area(unsigned index) const {
    const std::uint32_t sides = last[index] - first[index] + 0x10001;
    return static_cast<int>((sides & 0xFFFF) * (sides >> 16));
  }
};

/// Names one of a chunk's faces, by its run and its index in the chunk.
class FaceNumber {
 public:
  FaceNumber() = default;
  FaceNumber(int run, unsigned index) : word_(index << 8 | static_cast<std::uint32_t>(run)) {}

  int run() const { return static_cast<int>(word_ & 255); }
  unsigned index() const { return word_ >> 8; }

  /// The face that comes `count` later in the same run.
  FaceNumber plus(unsigned count) const {
    FaceNumber later;
    later.word_ = word_ + (count << 8);
    return later;
  }

 private:
  std::uint32_t word_;
};

/// The rectangles of some of a chunk's faces, as batches in the Workspace's ring.
struct RingBatches {
  std::uint64_t position;  ///< What Workspace::batches_written was before the first of them.
  int count;
};

/// A chunk that has been set up.
struct ChunkSetUp {
  /// The rectangles of its opaque faces, cut-out faces and crosses, and those of its translucent faces. Each is set up
  /// only when a stamp needs it, and has a negative count until then.
  RingBatches solid;
  RingBatches translucent;
  unsigned solid_runs;  ///< A bit for each run of that kind that may face the rays.
  unsigned translucent_runs;

  const std::uint32_t* outlines;  ///< See chunk_layout.h, as for `surfaces`.
  const std::uint32_t* surfaces;
  std::array<const float*, 3> plane_keys;  ///< The part of Job::plane_keys that starts at the chunk's corner.
  std::array<float, 3> corner;
  float reach;  ///< No part of the chunk is further from the eye than this along any axis.

  /// If all the translucent faces that can be seen lie in one horizontal plane, this is its key. Otherwise it is a NaN.
  float level_key;

  bool is_dense;  ///< Whether it has so many translucent faces that their hits are best gathered.
};

/// Those children of a node that are in view, from the nearest to the furthest.
struct NodeSetUp {
  std::array<Rectangles, Node::kChildren / kBatchSize> bounds;
  std::array<std::uint8_t, Node::kChildren> slots;  ///< Where each is in the Node.
  std::uint64_t chunks_set_up;                      ///< A bit for each of `chunks` that has been set up.
  int count;
  std::array<ChunkSetUp, Node::kChildren> chunks;
};

/// A linear function of a sample's position (x, y), as View measures it: `per_column * x + (per_row * y + middle)`.
template <class Value>
struct Linear {
  Value per_column;
  Value per_row;
  Value middle;
};

/// What it takes to test whole stamps against a face: see kernel/cover/stamp_edges.h. Each function is meant to be
/// evaluated in the middle of a stamp.
struct alignas(16) LargeFace {
  /// A function for each edge. It is above 1 if the stamp is wholly inside the edge, and below -1 if wholly outside.
  Linear<std::array<float, 4>> margins;
  Linear<float> least_nearness;  ///< The face's plane is at least this near at every sample of the stamp.
  float nearness_range;          ///< Adding this gives the most that it can be.
  float plane;                   ///< The key of the face's plane.
  std::uint32_t surface;
};

/// General quads have three levels of bounding rectangles: batches, groups of batches, and clusters of groups.
inline constexpr int kQuadsPerGroup = kBatchSize * kBatchSize;
inline constexpr int kQuadsPerCluster = kQuadsPerGroup * kBatchSize;

/// A batch of general quads, with the equations that kernel/set_up/quad_equations.h derives.
///
/// In perspective, a ray meets a quad at the depth `distance / w`, and at (u / w, v / w) in its texture. In an
/// orthographic view it meets it at the depth `w` and at (u, v), and `distance` is not used.
struct QuadBatch {
  Rectangles bounds;
  unsigned translucent;  ///< A bit for each quad that is translucent.
  unsigned plain;        ///< A bit for each quad that is opaque, with no tint and at full brightness.
  Batch<float> distance;
  Linear<Batch<float>> w;
  Linear<Batch<float>> u;
  Linear<Batch<float>> v;
};

}  // namespace softvox::raster
