// Turns a chunk's faces into batches of offsets from the eye and screen rectangles.
#pragma once

#include "chunk_layout.h"
#include "job.h"
#include "project.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Sets up the faces of one run from `first` on, as many as a batch holds. Returns whether any is in view.
/// The template's `run` gives the direction, or says that these are crosses.
template <int run>
[[gnu::always_inline]] inline bool set_up_batch(const View& view, const Axes& corner, const std::uint32_t* words,
                                                int length, int first, FaceBatch& batch, Rectangles& rectangles) {
  constexpr int kAxis = axis_of_run(run);
  const auto offset = [&](int axis, const Words& units) {
    return offset_from(view.eye[axis], to_floats(units) * (1.0F / kUnitsPerBlock) + corner[axis]);
  };
  const auto extent = [&](int axis, const Words& both) {
    return Extent{offset(axis, both & 0xFFFF), offset(axis, both >> 16)};
  };
  bool any_in_view = false;
  for (int lane = 0; lane < kBatchSize; lane += kLanes) {
    const int left = length - first - lane;
    if (left <= 0) {
      CellBounds{Words(Rectangles::kNowhere), Words(0)}.store(rectangles, lane);
      continue;
    }
    const auto array = [&](int index) { return Words::load_unaligned(words + index * length + first + lane); };
    const Floats plane = offset(kAxis, array(0) & 0xFFFF);
    const Extent u = extent(u_axis(kAxis), array(1));
    const Extent v = extent(v_axis(kAxis), array(2));
    const Mask present = as_mask(as<Ints>(lane_numbers()) < left);
    CellBounds bounds;
    if constexpr (run == kCrossRun) {
      constexpr float kInset = 0.49F - Cross::kReach;
      bounds = box_bounds(
          view, {Extent{plane + kInset, plane + (1 - kInset)}, v, Extent{u.low + kInset, u.high - kInset}}, present);
    } else {
      bounds = face_bounds<kAxis>(view, plane, u, v, present & (is_positive_run(run) ? plane < 0.0F : plane > 0.0F));
    }
    any_in_view |= !all(bounds.empty());
    bounds.store(rectangles, lane);
    plane.store_aligned(&batch.plane[lane]);
    u.low.store_aligned(&batch.u0[lane]);
    u.high.store_aligned(&batch.u1[lane]);
    v.low.store_aligned(&batch.v0[lane]);
    v.high.store_aligned(&batch.v1[lane]);
    array(3).store_aligned(&batch.surface[lane]);
  }
  return any_in_view;
}

/// Writes a run's batches from `next` on, and returns where they end.
template <int direction>
[[gnu::noinline, gnu::flatten]] int set_up_run(const View& view, const Axes& corner, const std::uint32_t* words,
                                               int length, int run, Workspace& workspace, int next) {
  for (int first = 0; first < length; first += kBatchSize) {
    workspace.batch_runs[next] = static_cast<std::uint8_t>(run);
    next += set_up_batch<direction>(view, corner, words, length, first, workspace.batches[next],
                                    workspace.batch_bounds[next])
                ? 1
                : 0;
  }
  workspace.counters.quads_set_up += length;
  return next;
}

/// Writes the batches of the chunk in a node's `slot` from `first` on, and returns how many there are.
inline int set_up_chunk(const View& view, const Node& node, int slot, Workspace& workspace, int first) {
  static constexpr std::array kSetUpByDirection{set_up_run<0>, set_up_run<1>, set_up_run<2>,
                                                set_up_run<3>, set_up_run<4>, set_up_run<5>};
  Axes corner;
  unsigned wanted = 0;
  for (int axis = 0; axis < 3; ++axis) {
    corner[axis] = static_cast<float>((node.first_chunk[axis] + Node::position(slot, axis)) * kChunkSide);
    wanted |= (view.eye[axis] < node.high[axis][slot] ? 1U : 0U) << run_of(Blend::opaque, axis, false);
    wanted |= (view.eye[axis] >= node.low[axis][slot] ? 1U : 0U) << run_of(Blend::opaque, axis, true);
  }
  const std::uint32_t* words = node.chunks[slot];
  wanted = (wanted | wanted << kDirections | wanted << 2 * kDirections | 1U << kCrossRun) & words[kRunMaskWord];

  constexpr int kWordsPerCacheLine = 16;
  for_each_bit(wanted, [&](int run) {
    for (std::uint32_t word = words[run]; word < words[run + 1]; word += kWordsPerCacheLine)
      __builtin_prefetch(words + word);
  });
  int next = first;
  for_each_bit(wanted, [&](int run) {
    const auto set_up = run == kCrossRun ? set_up_run<kCrossRun> : kSetUpByDirection[run % kDirections];
    next = set_up(view, corner, words + words[run], static_cast<int>(words[run + 1] - words[run]) / kWordsPerFace, run,
                  workspace, next);
  });
  ++workspace.counters.chunks_set_up;
  return next - first;
}

}  // namespace softvox::raster::SOFTVOX_ISA
