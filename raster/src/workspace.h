#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "set_up.h"
#include "softvox/raster/counters.h"

namespace softvox::raster {

/// Room for the kernel's Strip, which is too large for some threads' stacks.
struct alignas(64) StripMemory {
  std::array<std::byte, std::size_t{168} * 1024> bytes;
};

/// One thread's memory. It keeps the nodes and chunks that the thread has set up, so that threads share nothing.
struct alignas(64) Workspace {
  struct NodeEntry {
    std::uint64_t frame = 0;  ///< In which it was set up. The rest is stale in any other.
    int index = 0;            ///< In `nodes`.
  };

  /// Makes room for a grid, and forgets the last frame.
  void start_frame(int node_count, int largest_chunk);

  std::unique_ptr<StripMemory> strip_memory = std::make_unique_for_overwrite<StripMemory>();

  std::uint64_t frame = 0;
  std::vector<NodeEntry> node_entries;
  std::unique_ptr<NodeSetUp[]> nodes;  ///< Room for all. Pages that are never used cost nothing.
  int nodes_used = 0;

  /// A ring, which stays in the cache and bounds the memory of any frame: new chunks overwrite the oldest, and those
  /// are set up again if they are needed again. A chunk that starts near the end runs on into spare room, and does not
  /// wrap.
  static constexpr std::uint32_t kRingBatches = 4096;
  std::unique_ptr<Rectangles[]> batch_bounds;  ///< Of faces that follow one another in one run.
  std::vector<FaceNumber> batch_faces;         ///< The first face of each.
  std::uint64_t batches_written = 0;           ///< In this frame. Modulo kRingBatches, where the next goes.

  struct LargeFaceKey {
    const std::uint32_t* outline = nullptr;
    std::uint64_t frame = 0;

    bool operator==(const LargeFaceKey&) const = default;
  };

  /// A large face meets many tiles, and so is kept. Its place here comes from the address of its outline.
  static constexpr std::size_t kLargeFaces = 512;
  std::array<LargeFaceKey, kLargeFaces> large_face_keys;
  std::array<LargeFace, kLargeFaces> large_faces;

  Counters counters;
};

}  // namespace softvox::raster
