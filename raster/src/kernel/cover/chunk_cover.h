// Covers a strip with one chunk, and closes the stamps that it fills.
//
// There are two ways to list the chunk's faces. Most chunks get screen rectangles, which all strips share. A chunk that
// has many faces for its size on the screen is first narrowed down to its live rays, and if those are few it is sieved.
#pragma once

#include <atomic>

#include "kernel/cover/face_sieve.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Covers `stamps` with the faces of some of a chunk's runs, by their screen rectangles. Those are kept in `batches`,
/// and are set up when they are first needed, or if the ring has since overwritten them.
[[gnu::noinline, gnu::flatten]] inline Coverage cover_batches(const StripContext& context, Layer Tile::*layer,
                                                              const ChunkSetUp& chunk, unsigned runs,
                                                              RingBatches& batches, const StripStamps& stamps) {
  if (batches.count < 0 || context.workspace.has_overwritten(batches)) [[unlikely]]
    context.timed(&StageSeconds::set_up, [&] { batches = set_up_runs(context.view, chunk, runs, context.workspace); });
  Coverage coverage;
  auto first = static_cast<int>(batches.position % Workspace::kRingBatches);
  for (const int end = first + batches.count; first < end;) {
    FaceList list(chunk);
    first = list.add_batches(context.workspace, first, end, context.strip.scissors, stamps);
    coverage.cover(context, list, layer);
  }
  return coverage;
}

/// Returns those of `stamps` to which a chunk's translucent faces could add a layer.
inline StripStamps stamps_for_translucent(const Strip& strip, const ChunkSetUp& chunk, StripStamps stamps) {
  for (std::size_t index = 0; index < kStripTiles; ++index) {
    // A face in the very plane of a patch would have the same depth, and so adds no layer there. Leaving such faces out
    // keeps a lake's patches whole, though the rectangles of its chunks overlap.
    const Layer& front = strip.tiles[index].translucent;
    for (const Patch& patch : std::span(front.patches).first(front.patch_count))
      stamps[index] &= ~stamps_if(patch.plane == chunk.level_key, patch.stamps);
    stamps[index] &= ~strip.tiles[index].saturated;
  }
  return stamps;
}

/// Covers `stamps`, which are open, with a chunk. Then closes those that it has filled.
/// `cover_runs(layer, runs, batches, stamps)` lists and tests some of its runs.
template <class CoverRuns>
SOFTVOX_INLINE inline void cover_both_layers(const StripContext& context, ChunkSetUp& chunk, const StripStamps& stamps,
                                             const CoverRuns& cover_runs) {
  Strip& strip = context.strip;
  context.workspace.counters.chunks_drawn += kStripTiles - std::ranges::count(stamps, StampSet{0});
  if (strip.tiles[0].counts_tests) [[unlikely]]
    for (std::size_t tile = 0; tile < kStripTiles; ++tile) strip.tiles[tile].chunks_drawn += stamps[tile] != 0 ? 1 : 0;
  const Coverage solid = cover_runs(&Tile::solid, chunk.solid_runs, chunk.solid, stamps);
  if (chunk.translucent_runs != 0)
    if (const StripStamps with_room = stamps_for_translucent(strip, chunk, stamps); any_of(with_room)) {
      const Coverage translucent = cover_runs(&Tile::translucent, chunk.translucent_runs, chunk.translucent, with_room);
      for (std::size_t index = 0; index < kStripTiles; ++index)
        strip.tiles[index].saturated |= strip.tiles[index].deep.full_among(translucent.tested[index]);
    }
  if (!solid.had_faces) return;
  for (std::size_t index = 0; index < kStripTiles; ++index) {
    const Tile& tile = strip.tiles[index];
    strip.set_open(index, tile.open & ~(tile.solid.patched | tile.solid.full_among(solid.tested[index])));
  }
}

/// Records that a pending chunk is needed.
inline void want_chunk(const StripContext& context, const Node& node, int slot) {
  const std::uint64_t bit = std::uint64_t{1} << slot;
  ++context.workspace.counters.pending_chunks;
  const std::atomic_ref wanted(node.wanted);
  if ((wanted.load(std::memory_order_relaxed) & bit) == 0) wanted.fetch_or(bit, std::memory_order_relaxed);
}

/// Whether it pays to find the live rays of the chunk in a node's `slot`, whose rectangle has `area` stamps. One with
/// no solid face hides nothing, so silhouettes would otherwise let a strip through any depth of such chunks.
inline bool is_small(const Node& node, int slot, int area) {
  constexpr int kMostStamps = 32;
  constexpr int kMostStampsIfTranslucent = 256;
  if (area > ((node.may_be_solid >> slot & 1) != 0 ? kMostStamps : kMostStampsIfTranslucent)) return false;
  return node.chunks[slot] == nullptr || static_cast<int>(node.chunks[slot][kRunCount]) >= area;
}

/// Narrows `stamps` to those with live rays. Returns true if that leaves nothing to do, because it has sieved the chunk
/// or no ray is live.
[[gnu::noinline, gnu::flatten]] inline bool cover_live_rays(const StripContext& context, const Node& node, int slot,
                                                            StripStamps& stamps, Prefetcher upcoming) {
  constexpr int kLinesAtFirst = 8;
  upcoming.fetch(kLinesAtFirst);
  const ChunkPlace place(context.view, corner_of(node, slot));
  if (!kOrthographic && place.furthest < 2 * kChunkSide) return false;  // Too near the eye for a FaceSieve.
  const float margin = margin_of(context.view, place);
  const LiveRays rays(context, node, slot, margin, stamps);
  if (rays.count() == 0) return true;
  if (!rays.are_listed() || node.chunks[slot] == nullptr) {
    stamps = rays.stamps();
    return false;
  }
  ChunkSetUp chunk = set_up_chunk(context.job, node, slot, place, context.workspace);
  FaceSieve sieve(context.view, context.strip.tiles[0], chunk, margin, rays, upcoming);
  cover_both_layers(context, chunk, stamps, [&](Layer Tile::*layer, unsigned runs, const auto&...) {
    return sieve.cover(context, layer, runs);
  });
  return true;
}

/// Covers `stamps`, which are open, with the chunk that is a node's `child` in the order of `children`. `upcoming` is
/// the words of the chunk that is likely to come next.
inline void cover_chunk(const StripContext& context, const Node& node, NodeSetUp& children, unsigned child,
                        StripStamps& stamps, const std::uint32_t* upcoming) {
  const int slot = children.slots[child];
  if ((node.may_be_solid >> slot & 1) == 0) {
    for (std::size_t index = 0; index < kStripTiles; ++index) stamps[index] &= ~context.strip.tiles[index].saturated;
    if (!any_of(stamps)) return;
  }
  const int area = children.bounds[child / kBatchSize].area(child % kBatchSize);
  if (is_small(node, slot, area) && cover_live_rays(context, node, slot, stamps, Prefetcher(upcoming))) return;
  if ((node.pending >> slot & 1) != 0) [[unlikely]]
    return want_chunk(context, node, slot);

  ChunkSetUp& chunk = children.chunks[child];
  if ((children.chunks_set_up >> child & 1) == 0) {
    if (upcoming != nullptr) prefetch_outlines(upcoming);
    chunk = set_up_chunk(context.job, node, slot, {context.view, corner_of(node, slot)}, context.workspace);
    children.chunks_set_up |= std::uint64_t{1} << child;
  }
  cover_both_layers(context, chunk, stamps,
                    [&](Layer Tile::*layer, unsigned runs, RingBatches& batches, const StripStamps& some) {
                      return cover_batches(context, layer, chunk, runs, batches, some);
                    });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
