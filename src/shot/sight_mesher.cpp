#include "shot/sight_mesher.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace softvox {

// MinGW's pthreads make a shared mutex at its first use, and a thread that loses the race to do so goes on without the
// lock. So the first use is here, before any other thread can see it.
SightMesher::SightMesher() { const std::scoped_lock first_use(mutex_); }

// A frame names the pending chunks that it might have seen. The nearest of those hide most of the others, so only they
// are meshed before its unfinished parts are drawn again. Each round takes more chunks, which keeps the rounds few.
raster::Counters SightMesher::draw(Scenery& scenery, const World& world, GameDrawer& drawer, const WorldView& view,
                                   FrameOptions options, const raster::Target& target) {
  constexpr int kChunksInFirstRound = 64;
  constexpr int kGrowth = 4;
  constexpr Cost kCostOfFace = 16;  // In a view of a large world, the faces cost far more than the samples.
  Cost redrawing = Cost{target.width} * target.height * options.samples;
  raster::Counters all_rounds;
  // A heat map shows the work of a frame, which includes chunks that leave no trace in the picture.
  const bool needs_all = options.heat_map != HeatMap::off;
  for (int most_chunks = kChunksInFirstRound;; most_chunks = std::min(most_chunks * kGrowth, world.chunk_total())) {
    {
      const std::shared_lock lock(mutex_);
      if (needs_all ? scenery.mesh().pending_chunks() == 0 : !should_mesh_ahead(scenery.mesh(), redrawing)) {
        const raster::Counters counters = drawer.draw(view, scenery, options, target);
        if (std::exchange(options.completes_last, true)) {
          redrawing = counters.pixels_shaded + kCostOfFace * counters.quads_drawn;
          wasted_ += redrawing;
        }
        all_rounds += counters;
        if (counters.pending_chunks == 0) return all_rounds;
      }
    }
    const std::scoped_lock lock(mutex_);
    WorldMesh& mesh = scenery.mesh_for(world);
    if (needs_all)
      mesh.update(world);
    else if (should_mesh_ahead(mesh, redrawing))
      mesh.mesh_ahead(world, view.camera.eye);
    else
      mesh.mesh_wanted(world, view.camera.eye, most_chunks);
  }
}

void SightMesher::expect_frames(std::size_t count) {
  const std::scoped_lock lock(mutex_);
  expected_frames_ = static_cast<std::int64_t>(count);
}

bool SightMesher::is_worth_extra_frame(const WorldMesh& mesh, std::int64_t samples) {
  constexpr int kManyChunks = 256;
  return mesh.pending_chunks() >= kManyChunks && mesh.pending_chunks() * kCostOfChunk > samples;
}

// Meshing all that is pending is the cheaper way for a large picture of a small world, and for a long flight, in which
// nearly every frame brings something new into sight and so needs a second round.
bool SightMesher::should_mesh_ahead(const WorldMesh& mesh, Cost redrawing) const {
  constexpr int kUsualRounds = 4;
  return mesh.pending_chunks() > 0 && mesh.has_room_ahead() &&
         std::max(wasted_.load(), (kUsualRounds + expected_frames_) * redrawing) > mesh.pending_chunks() * kCostOfChunk;
}

}  // namespace softvox
