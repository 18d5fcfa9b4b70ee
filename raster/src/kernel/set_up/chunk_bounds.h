// Sets up a chunk: finds the screen rectangles of its faces, a batch at a time.
//
// This happens when a strip first needs the chunk, so a hidden chunk costs nothing. Only the faces' outlines are read.
// Runs that face away are skipped whole, and so are batches with no face in view.
#pragma once

#include <limits>

#include "chunk_layout.h"
#include "job.h"
#include "kernel/set_up/screen_bounds.h"
#include "kernel/simd/bit_loops.h"

namespace softvox::raster::SOFTVOX_KERNEL {

struct ChunkPlace {
  Axes corner;
  float reach = 0;     ///< As screen_bounds.h defines it.
  float furthest = 0;  ///< As ChunkSetUp::reach.

  ChunkPlace(const View& view, const Axes& its_corner) : corner(its_corner) {
    for (int axis = 0; axis < 3; ++axis) {
      const float away = std::max(view.eye[axis] - corner[axis], corner[axis] + kChunkSide - view.eye[axis]);
      reach += away;
      furthest = std::max(furthest, away);
    }
  }
};

/// Returns the bounds of the faces that have `outlines`, in the lanes that are `present`. `run` gives their direction,
/// or says that they are crosses.
template <int run>
StampBounds outline_bounds(const View& view, const ChunkPlace& chunk, const Words& outlines, const Mask& present) {
  constexpr int kAxis = axis_of_run(run);
  const Floats plane =
      offset_from(view.eye[kAxis],
                  to_floats((outlines & ~kOffGridBit) >> kPlaneShift) * (1.0F / kUnitsPerBlock) + chunk.corner[kAxis]);
  const auto extent = [&](int axis, const Words& blocks) {
    return Extent{to_floats(blocks & 15) + chunk.corner[axis] - view.eye[axis],
                  to_floats(blocks >> 4 & 15) + (chunk.corner[axis] + 1) - view.eye[axis]};
  };
  const Extent u = extent(u_axis(kAxis), outlines);
  const Extent v = extent(v_axis(kAxis), outlines >> 8);
  if constexpr (run == kCrossRun) {
    // A cross in the middle of its block leaves some room, of which a hundredth of a block is kept to spare.
    const Floats inset = choose(lacks(outlines, kOffGridBit), Floats(0.49F - Cross::kReach), Floats(0));
    return box_bounds(view, {Extent{plane + inset, plane + (1.0F - inset)}, v, Extent{u.low + inset, u.high - inset}},
                      present);
  } else {
    // Parallel rays see all faces of a run or none, which set_up_chunk() has decided already.
    const Mask faces_rays = kOrthographic ? Mask(true) : is_positive_run(run) ? plane < 0.0F : plane > 0.0F;
    return face_bounds<kAxis>(view, plane, u, v, Floats(chunk.reach), present & faces_rays);
  }
}

/// Writes the batches of one run that have a face in view to the workspace's ring, from `next` on. Returns where they
/// end.
template <int direction>
[[gnu::noinline, gnu::flatten]] int set_up_run(const View& view, const ChunkPlace& chunk, const std::uint32_t* words,
                                               int run, Workspace& workspace, int next) {
  const std::uint32_t end = words[run + 1];
  Rectangles* const rectangles = workspace.batch_bounds.get();
  FaceNumber* const numbers = workspace.batch_faces.data();
  workspace.counters.quads_set_up += end - words[run];
  for (std::uint32_t first = words[run]; first < end; first += kBatchSize) {
    bool any_in_view = false;
    for (int lane = 0; lane < kBatchSize; lane += kLanes) {
      const int left = static_cast<int>(end - first) - lane;
      StampBounds bounds{Words(Rectangles::kNowhere), Words(0)};
      if (lane == 0 || left > 0)
        bounds = outline_bounds<direction>(view, chunk, Words::load_unaligned(words + kHeaderWords + first + lane),
                                           as_mask(as<Ints>(lane_numbers()) < left));
      any_in_view |= !all(bounds.empty());
      bounds.store(rectangles[next], lane);
    }
    __builtin_prefetch(words + kHeaderWords + words[kRunCount] + first);  // Coverage will read their surfaces.
    numbers[next] = FaceNumber(run, first);
    next += any_in_view ? 1 : 0;
  }
  return next;
}

/// The value of ChunkSetUp::level_key, for a chunk of which only the runs in `wanted` can be seen.
inline float level_key_of(const View& view, const ChunkPlace& chunk, const std::uint32_t* words, unsigned wanted) {
  if (words[kLevelWord] == kNoLevel || (wanted & kTranslucentRuns & ~kHorizontalTranslucentRuns) != 0)
    return std::numeric_limits<float>::quiet_NaN();
  return key_of(view, 1, static_cast<float>(words[kLevelWord]) / kUnitsPerBlock + chunk.corner[1]);
}

/// Asks for a chunk's outlines ahead of its set-up. Those of a large world are not in any cache.
inline void prefetch_outlines(const std::uint32_t* words) {
  constexpr std::uint32_t kWordsPerLine = 16;
  constexpr std::uint32_t kMostLines = 48;
  const std::uint32_t count = std::min(words[kRunCount], kMostLines * kWordsPerLine);
  for (std::uint32_t at = 0; at < count; at += kWordsPerLine)
    __builtin_prefetch(words + kHeaderWords + kWordsPerLine + at);
}

/// Writes the batches of those `runs` of a chunk that have a bit to the workspace's ring.
inline RingBatches set_up_runs(const View& view, const ChunkPlace& place, const std::uint32_t* words, unsigned runs,
                               Workspace& workspace) {
  static constexpr std::array kSetUpByDirection{set_up_run<0>, set_up_run<1>, set_up_run<2>,
                                                set_up_run<3>, set_up_run<4>, set_up_run<5>};
  const std::uint64_t position = workspace.batches_written;
  const auto first = static_cast<int>(position % Workspace::kRingBatches);
  int next = first;
  for_each_bit(runs, [&](int run) {
    const auto set_up = run == kCrossRun ? set_up_run<kCrossRun> : kSetUpByDirection[run % kDirections];
    next = set_up(view, place, words, run, workspace, next);
  });
  workspace.batches_written += next - first;
  return {position, next - first};
}

/// Sets up the chunk in a node's `slot`, but for its translucent faces.
inline ChunkSetUp set_up_chunk(const Job& job, const Node& node, int slot, Workspace& workspace) {
  const View& view = job.view;
  std::array<const float*, 3> plane_keys{};
  Axes corner{};
  unsigned wanted = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const int first_block = (node.first_chunk[axis] + Node::position(slot, axis)) * kChunkSide;
    plane_keys[axis] = job.plane_keys[axis] + first_block;
    corner[axis] = static_cast<float>(first_block);
    for (const bool positive : {false, true})
      wanted |= (Projector::may_face_rays(view, axis, positive, node.low[axis][slot], node.high[axis][slot]) ? 1U : 0U)
                << run_of(Blend::opaque, axis, positive);
  }
  const ChunkPlace place(view, corner);
  const std::uint32_t* words = node.chunks[slot];
  wanted = (wanted | wanted << kDirections | wanted << 2 * kDirections | 1U << kCrossRun) & words[kRunMaskWord];
  ++workspace.counters.chunks_set_up;
  return {.solid = set_up_runs(view, place, words, wanted & ~kTranslucentRuns, workspace),
          .translucent = {0, -1},
          .translucent_runs = wanted & kTranslucentRuns,
          .outlines = words + kHeaderWords,
          .surfaces = words + kHeaderWords + words[kRunCount],
          .plane_keys = plane_keys,
          .corner = corner,
          .reach = place.furthest,
          .level_key = level_key_of(view, place, words, wanted)};
}

inline void set_up_translucent_faces(const View& view, ChunkSetUp& chunk, Workspace& workspace) {
  chunk.translucent =
      set_up_runs(view, {view, chunk.corner}, chunk.outlines - kHeaderWords, chunk.translucent_runs, workspace);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
