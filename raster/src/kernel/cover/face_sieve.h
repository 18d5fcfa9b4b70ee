// Lists the faces of a chunk that is small on the screen, by trying each of its live rays against all of them.
//
// Such a chunk has many more faces than rays, and most faces fall between the samples. Their screen rectangles would
// still send a fifth to a half of them to be tested. The sieve lets through little more than the faces that a live ray
// really meets, and names only the stamps of those rays. It decides nothing else: what it lets through is tested like
// any other face.
//
// A lane holds a face, projected as set_up/middle_plane.h describes, and its two halves try two rays at once. The work
// is done in passes over many vectors of faces, since the steps for one vector are too long a chain to overlap.
#pragma once

#include <algorithm>

#include "kernel/cover/list_dispatch.h"
#include "kernel/cover/live_rays.h"
#include "kernel/set_up/middle_plane.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// A 16-bit value for each live ray, kept so that one load puts those of two rays into every lane.
class RayPairs {
 public:
  /// Takes the low halves of `values` for the rays from `first` on.
  void store(int first, const Words& values) {
    const Words pairs = merge_bits(0xFFFF, values, as<Words>(as<xsimd::batch<std::uint64_t, Arch>>(values) >> 16));
    std::uint32_t* const place = &words_[static_cast<std::size_t>(first) / 2 * kWordsPerPair];
    if constexpr (kLoadsBroadcast) {
      pairs.store_aligned(place);
    } else {
      Words(pairs.get(0)).store_aligned(place);
      Words(pairs.get(2)).store_aligned(place + kLanes);
    }
  }

  Halves at(std::ptrdiff_t pair) const {
    const std::uint32_t* const place = &words_[pair * kWordsPerPair];
    return as<Halves>(kLoadsBroadcast ? Words(*place) : Words::load_aligned(place));
  }

 private:
  static constexpr bool kLoadsBroadcast = kLanes > 4;  ///< SSE cannot, so it gets a whole vector for each pair.
  static constexpr std::size_t kWordsPerPair = kLoadsBroadcast ? 2 : kLanes;

  alignas(64) std::array<std::uint32_t, LiveRays::kMostRays / 2 * kWordsPerPair> words_;
};

class FaceSieve {
 public:
  /// `rays` must be listed, and a perspective eye at least a chunk's side away from the chunk. While it works, the
  /// sieve goes on prefetching `upcoming`.
  SOFTVOX_INLINE FaceSieve(const View& view, const Tile& first_tile, const ChunkSetUp& chunk, float margin,
                           const LiveRays& rays, Prefetcher upcoming)
      : chunk_(chunk),
        rays_(rays),
        upcoming_(upcoming),
        planes_{{{view, chunk.corner, 0, margin}, {view, chunk.corner, 1, margin}, {view, chunk.corner, 2, margin}}} {
    constexpr int kStep = std::max(kLanes, 2 * kPairsPerStep);
    for (int first = 0; first < divide_up(rays.count(), kStep) * kStep; first += kLanes) {
      const LiveRays::Some some = rays.from(first);
      stamp_bits_.store(first, some.stamp_bit);
      const Floats x = some.column + centred(first_tile.first_x, view.width);
      const Floats y = some.row + centred(first_tile.first_y, view.height);
      const std::array points{Projector::point_on_ray(view, 0, x, y), Projector::point_on_ray(view, 1, x, y),
                              Projector::point_on_ray(view, 2, x, y)};
      for (int axis = 0; axis < 3; ++axis) {
        const PlanePoints projected = planes_[axis].project(points);
        ray_points_[axis].u.store(first, projected.u);
        ray_points_[axis].v.store(first, projected.v);
      }
    }
  }

  /// Covers the strip with the faces of those `runs` that have a bit. They all belong in `layer`.
  [[gnu::noinline, gnu::flatten]] Coverage cover(const StripContext& context, Layer Tile::*layer, unsigned runs) {
    const std::uint32_t* const run_starts = chunk_.outlines - kHeaderWords;
    const auto start_of_first = [&](unsigned some) { return run_starts[std::countr_zero(some | 1U << kCrossRun)]; };
    Coverage coverage;
    std::uint32_t first = start_of_first(runs);
    while (runs != 0) {
      std::array<Faces, kMostVectors> all;
      Faces* next = all.data();
      std::uint32_t face_count = 0;
      do {
        const int run = std::countr_zero(runs);
        const std::uint32_t left = run_starts[run + 1] - first;
        const std::uint32_t count = std::min<std::uint32_t>(left, kLanes);
        project(context.view, FaceNumber(run, first), count, *next++);
        face_count += count;
        // Runs are short, so a loop over each would mostly be mispredicted. This moves to the next without a branch.
        const std::uint32_t if_done = all_bits_if(count == left);
        const unsigned later = runs & (runs - 1);
        first = (start_of_first(later) & if_done) | ((first + kLanes) & ~if_done);
        runs = later | (runs & ~if_done);
      } while (runs != 0 && next != all.data() + kMostVectors);
      context.workspace.counters.quads_set_up += face_count;

      const std::span faces(all.data(), next);
      for (Faces& some : faces) {
        some.stamps = stamps_through(some);
        upcoming_.fetch(divide_up(kLanes, 8));  // About half of a chunk's faces are turned towards the rays.
      }
      cover_those_met(context, layer, faces, coverage);
    }
    return coverage;
  }

 private:
  static constexpr std::size_t kMostVectors = 512 / kLanes;
  static constexpr int kPairsPerStep = kHasMaskRegisters ? 4 : 2;

  /// A vector of faces that follow one another in a run. Their rectangles are in both halves of each lane.
  struct Faces {
    Halves u;
    Halves v;
    Halves width;
    Halves height;
    Words stamps;  ///< The stamp bits of all rays that are in the rectangle.
    FaceNumber first;
    unsigned lanes;  ///< A bit for each lane that has a face which is turned towards the rays.
    int axis;        ///< Of the plane that they are projected on.
  };

  void project(const View& view, FaceNumber first, unsigned count, Faces& faces) const {
    const Outlines outlines(Words::load_unaligned(chunk_.outlines + first.index()));
    faces.first = first;
    faces.lanes = (1U << count) - 1;
    PlaneRectangles rectangles;
    if (first.run() != kCrossRun) [[likely]] {
      faces.axis = kRunTraits[first.run()].axes.normal;
      const Floats offset = planes_[faces.axis].offset_of(outlines.plane);
      rectangles = planes_[faces.axis].project(offset, outlines.u, outlines.v);
      if constexpr (!kOrthographic) faces.lanes &= bits_of(offset < 0.0F) ^ all_bits_if(!is_positive_run(first.run()));
    } else {
      faces.axis = steepest_axis(view);
      rectangles = project_blocks(faces.axis, {outlines.plane, outlines.v.low, outlines.u.low});
    }
    faces.u = low_half_twice(rectangles.low.u);
    faces.v = low_half_twice(rectangles.low.v);
    faces.width = low_half_twice(rectangles.high.u - rectangles.low.u);
    faces.height = low_half_twice(rectangles.high.v - rectangles.low.v);
  }

  /// The axis along which the rays to the chunk move fastest.
  int steepest_axis(const View& view) const {
    Axes speeds;
    for (int axis = 0; axis < 3; ++axis)
      speeds[axis] =
          std::abs(kOrthographic ? view.forward[axis] : chunk_.corner[axis] + kChunkSide / 2.0F - view.eye[axis]);
    return static_cast<int>(std::ranges::max_element(speeds) - speeds.begin());
  }

  /// A cross stands for its whole block, which lies between the projections of its two faces across `axis`.
  PlaneRectangles project_blocks(int axis, const std::array<Floats, 3>& block) const {
    const MiddlePlane& plane = planes_[axis];
    const Extent u{block[u_axis(axis)], block[u_axis(axis)]};
    const Extent v{block[v_axis(axis)], block[v_axis(axis)]};
    const PlaneRectangles one = plane.project(plane.offset_of(block[axis]), u, v);
    const PlaneRectangles other = plane.project(plane.offset_of(block[axis] + 1.0F), u, v);
    return {{min(one.low.u, other.low.u), min(one.low.v, other.low.v)},
            {max(one.high.u, other.high.u), max(one.high.v, other.high.v)}};
  }

  /// The last step may try more rays than there are. Those have no stamp bit, and so add nothing.
  Words stamps_through(const Faces& faces) const {
    const RayPoints& points = ray_points_[faces.axis];
    std::array<Halves, kPairsPerStep> found;
    found.fill(Halves(0));
    std::ptrdiff_t pair = 0;
    do {
#pragma GCC unroll 4
      for (Halves& stamps : found) {
        // A point before a rectangle wraps round to far beyond it, so one comparison for each side is enough.
        const Halves along_u = points.u.at(pair) - faces.u;
        const Halves along_v = points.v.at(pair) - faces.v;
        if constexpr (kHasMaskRegisters)
          stamps = select((along_u <= faces.width) & (along_v <= faces.height), stamps | stamp_bits_.at(pair), stamps);
        else
          stamps |=
              stamp_bits_.at(pair) & bitwise_cast((ssub(along_u, faces.width) | ssub(along_v, faces.height)) == 0);
        ++pair;
      }
    } while (2 * pair < rays_.count());
    Words all(0);
    for (const Halves& stamps : found) all |= as<Words>(stamps);
    return (all | all >> 16) & 0xFFFF;
  }

  /// Lists each face once for each stamp in which a ray met it, and covers the strip with that list.
  void cover_those_met(const StripContext& context, Layer Tile::*layer, std::span<const Faces> faces,
                       Coverage& coverage) const {
    struct Met {
      std::uint16_t bits;
      std::uint8_t lane;
      std::uint8_t vector;
    };
    std::array<Met, (kMostVectors + 1) * kLanes> met;
    Met* end = met.data();
    Words places = lane_numbers() << 16;
    for (const Faces& some : faces) {
      const unsigned lanes = some.lanes & ~bits_of(lacks(some.stamps, ~0U));
      store_compacted(lanes, some.stamps | places, end);
      end += std::popcount(lanes);
      places += 1U << 24;
      // The tests will read the surfaces of these faces. If there is none, this asks for the chunk's first again.
      const unsigned first_met = some.first.index() + std::countr_zero(lanes | 1U << kLanes);
      __builtin_prefetch(chunk_.surfaces + (first_met & all_bits_if(lanes != 0)));
    }
    *end = {};

    FaceList list(chunk_);
    for_each_bit_of(std::span<const Met>(met.data(), end), [&](const Met& face, unsigned number) {
      const LiveRays::Stamp& stamp = rays_.stamp(number);
      list.add_small({stamp.bits, faces[face.vector].first.plus(face.lane), stamp.tile});
      if (!list.is_full()) [[likely]]
        return;
      coverage.cover(context, list, layer);
      list.clear();
    });
    coverage.cover(context, list, layer);
  }

  struct RayPoints {
    RayPairs u;
    RayPairs v;
  };

  const ChunkSetUp& chunk_;
  const LiveRays& rays_;
  Prefetcher upcoming_;
  std::array<MiddlePlane, 3> planes_;
  std::array<RayPoints, 3> ray_points_;
  RayPairs stamp_bits_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
