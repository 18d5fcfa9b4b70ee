// The working memory of one thread. It lasts from frame to frame, so that a steady frame allocates nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "set_up.h"
#include "softvox/raster/counters.h"

namespace softvox::raster {

/// Room for the kernel's Strip, which is too large for some threads' stacks. Most of it is for translucent layers
/// behind the first, and costs nothing in a frame that has none.
struct alignas(64) StripMemory {
  std::array<std::byte, std::size_t{980} * 1024> bytes;
};

/// Each thread keeps the nodes and chunks that it has set up for itself, so that threads never wait for each other.
struct alignas(64) Workspace {
  struct NodeEntry {
    std::uint64_t frame = 0;  ///< The frame in which the node was set up. In any other, `index` is stale.
    int index = 0;            ///< Its place in `nodes`.
  };

  /// Makes room for a grid with these numbers of nodes and of faces in a chunk, and forgets the last frame.
  void start_frame(int node_count, int largest_chunk);

  std::unique_ptr<StripMemory> strip_memory = std::make_unique_for_overwrite<StripMemory>();

  std::uint64_t frame = 0;
  std::vector<NodeEntry> node_entries;
  std::unique_ptr<NodeSetUp[]> nodes;  ///< There is room for all nodes. Pages that are never used cost nothing.
  int nodes_used = 0;

  /// The rectangles of faces are kept in a ring, which stays in the cache and bounds the memory of any frame. New
  /// chunks overwrite the oldest, which are set up again if they are needed again. A chunk that starts near the end of
  /// the ring does not wrap, but runs on into spare room.
  static constexpr std::uint32_t kRingBatches = 4096;
  std::unique_ptr<Rectangles[]> batch_bounds;  ///< Each batch holds faces that follow one another in one run.
  std::vector<FaceNumber> batch_faces;         ///< The first face of each batch.
  std::uint64_t batches_written = 0;           ///< In this frame. Modulo kRingBatches, it is the next batch's place.

  bool has_overwritten(const RingBatches& batches) const { return batches_written - batches.position >= kRingBatches; }

  struct LargeFaceKey {
    const std::uint32_t* outline = nullptr;
    std::uint64_t frame = 0;
    std::array<float, 3> corner{};  ///< Of its chunk, since equal chunks share their outlines.

    bool operator==(const LargeFaceKey&) const = default;
  };

  /// A large face meets many tiles, so its set-up is kept in a direct-mapped cache, indexed by its outline's address.
  static constexpr std::size_t kLargeFaces = 512;
  std::array<LargeFaceKey, kLargeFaces> large_face_keys;
  std::array<LargeFace, kLargeFaces> large_faces;

  std::vector<std::uint32_t> strip_batches;  ///< Has room for the numbers of all batches of general quads.

  Counters counters;
};

}  // namespace softvox::raster
