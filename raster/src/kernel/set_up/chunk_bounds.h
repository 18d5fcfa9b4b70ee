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
#include "kernel/simd/prefetcher.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The low corner of the chunk in a node's `slot`, in blocks.
inline Axes corner_of(const Node& node, int slot) {
  Axes corner;
  for (int axis = 0; axis < 3; ++axis)
    corner[axis] = static_cast<float>((node.first_chunk[axis] + Node::position(slot, axis)) * kChunkSide);
  return corner;
}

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

/// A vector of outlines, unpacked into blocks from the chunk's corner. The extents are a face's first and last blocks.
struct Outlines {
  Floats plane;
  Extent u;
  Extent v;

  explicit Outlines(const Words& words)
      : plane(to_floats((words & ~kOffGridBit) >> kPlaneShift) * (1.0F / kUnitsPerBlock)),
        u{to_floats(words & 15), to_floats(words >> 4 & 15)},
        v{to_floats(words >> 8 & 15), to_floats(words >> 12 & 15)} {}
};

/// Returns the bounds of the faces that have `outlines`, in the lanes that are `present`. `run` gives their direction,
/// or says that they are crosses.
template <int run>
StampBounds outline_bounds(const View& view, const ChunkPlace& chunk, const Words& outlines, const Mask& present) {
  constexpr int kAxis = axis_of_run(run);
  const Outlines blocks(outlines);
  const Floats plane = offset_from(view.eye[kAxis], blocks.plane + chunk.corner[kAxis]);
  const auto extent = [&](int axis, const Extent& along) {
    return Extent{along.low + chunk.corner[axis] - view.eye[axis],
                  along.high + (chunk.corner[axis] + 1) - view.eye[axis]};
  };
  const Extent u = extent(u_axis(kAxis), blocks.u);
  const Extent v = extent(v_axis(kAxis), blocks.v);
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

/// Asks for a chunk's outlines ahead of its set-up.
inline void prefetch_outlines(const std::uint32_t* words) {
  constexpr std::size_t kMostLines = 48;
  const std::size_t lines = words[kRunCount] * sizeof *words / Prefetcher::kLineBytes + 1;
  Prefetcher(words + kHeaderWords).fetch(std::min(lines, kMostLines));
}

/// Writes the batches of those `runs` of a chunk that have a bit to the workspace's ring.
inline RingBatches set_up_runs(const View& view, const ChunkSetUp& chunk, unsigned runs, Workspace& workspace) {
  static constexpr std::array kSetUpByDirection{set_up_run<0>, set_up_run<1>, set_up_run<2>,
                                                set_up_run<3>, set_up_run<4>, set_up_run<5>};
  const ChunkPlace place(view, chunk.corner);
  const std::uint64_t position = workspace.batches_written;
  const auto first = static_cast<int>(position % Workspace::kRingBatches);
  int next = first;
  for_each_bit(runs, [&](int run) {
    const auto set_up = run == kCrossRun ? set_up_run<kCrossRun> : kSetUpByDirection[run % kDirections];
    next = set_up(view, place, chunk.outlines - kHeaderWords, run, workspace, next);
  });
  workspace.batches_written += next - first;
  return {position, next - first};
}

/// Sets up the chunk in a node's `slot`, but for the rectangles of its faces.
inline ChunkSetUp set_up_chunk(const Job& job, const Node& node, int slot, const ChunkPlace& place,
                               Workspace& workspace) {
  constexpr std::uint32_t kLeastDenseFaces = 1024;
  const View& view = job.view;
  std::array<const float*, 3> plane_keys{};
  unsigned wanted = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const int first_block = (node.first_chunk[axis] + Node::position(slot, axis)) * kChunkSide;
    plane_keys[axis] = job.plane_keys[axis] + first_block;
    for (const bool positive : {false, true})
      wanted |= (Projector::may_face_rays(view, axis, positive, node.low[axis][slot], node.high[axis][slot]) ? 1U : 0U)
                << run_of(Blend::opaque, axis, positive);
  }
  const std::uint32_t* words = node.chunks[slot];
  wanted = (wanted | wanted << kDirections | wanted << 2 * kDirections | 1U << kCrossRun) & words[kRunMaskWord];
  ++workspace.counters.chunks_set_up;
  return {.solid = {0, -1},
          .translucent = {0, -1},
          .solid_runs = wanted & ~kTranslucentRuns,
          .translucent_runs = wanted & kTranslucentRuns,
          .outlines = words + kHeaderWords,
          .surfaces = words + kHeaderWords + words[kRunCount],
          .plane_keys = plane_keys,
          .corner = place.corner,
          .reach = place.furthest,
          .level_key = level_key_of(view, place, words, wanted),
          .is_dense = words[kCrossRun] - words[run_of(Blend::translucent, 0, false)] >= kLeastDenseFaces};
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
