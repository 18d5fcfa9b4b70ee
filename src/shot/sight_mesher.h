#pragma once

#include <atomic>
#include <cstdint>
#include <shared_mutex>

#include "shot/game_drawer.h"

namespace softvox {

/// Draws frames of a scenery that may have pending chunks, and meshes those as they come into sight. So the time and
/// memory of a large world follow what is seen of it. Every picture is the one that a fully meshed world would give.
class SightMesher {
 public:
  SightMesher();

  /// Many threads may call this at once for the one scenery that it serves. `world` is the world that is meshed. The
  /// counters add up all rounds of drawing.
  raster::Counters draw(Scenery& scenery, const World& world, GameDrawer& drawer, const WorldView& view,
                        FrameOptions options, const raster::Target& target);

  /// Says how many frames will follow the next one, which may make it cheaper to mesh ahead.
  void expect_frames(std::size_t count);

  /// Whether the pending chunks are many, and take longer to mesh than a frame of `samples` takes to draw.
  static bool is_worth_extra_frame(const WorldMesh& mesh, std::int64_t samples);

 private:
  /// Time, counted in the samples that could be drawn in it.
  using Cost = std::int64_t;
  static constexpr Cost kCostOfChunk = 8000;

  bool should_mesh_ahead(const WorldMesh& mesh, Cost redrawing) const;

  std::shared_mutex mutex_;  ///< Threads share it to draw, and hold it alone to mesh.
  std::int64_t expected_frames_ = 0;
  std::atomic<Cost> wasted_ = 0;  ///< On drawing parts of frames again.
};

}  // namespace softvox
