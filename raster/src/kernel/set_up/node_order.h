// Sets up a node: finds the screen rectangles of its children, and puts those that are in view in front-to-back order.
//
// Along each axis, every ray moves steadily away from the side that it comes from. So if the four positions on each
// axis are taken outwards from that side, three nested loops give an order in which every ray meets the children. The
// order is exact, and needs no sorting by distance.
#pragma once

#include "chunk_layout.h"
#include "job.h"
#include "kernel/set_up/screen_bounds.h"
#include "kernel/simd/prefetcher.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The positions of a node's children along `axis`, starting with the one that holds the eye or that the rays enter
/// first.
inline const std::array<int, Node::kSide>& outward_positions(const View& view, const Node& node, int axis) {
  static constexpr std::array<std::array<int, Node::kSide>, Node::kSide> kOutwardFrom{
      {{0, 1, 2, 3}, {1, 0, 2, 3}, {2, 1, 3, 0}, {3, 2, 1, 0}}};
  int position = 0;
  for (int border = 1; border < Node::kSide; ++border)
    position += Projector::comes_from_above(
        view, axis, static_cast<float>((node.first_chunk[axis] + border * node.child_side) * kChunkSide));
  return kOutwardFrom[position];
}

[[gnu::noinline, gnu::flatten]] inline void set_up_node(const View& view, const Node& node, NodeSetUp& result) {
  alignas(64) std::array<std::uint32_t, Node::kChildren> firsts;
  alignas(64) std::array<std::uint32_t, Node::kChildren> lasts;
  std::uint64_t in_view = 0;
  for (int slot = 0; slot < Node::kChildren; slot += kLanes) {
    const std::uint64_t occupied = node.occupied >> slot & ((1U << kLanes) - 1);
    StampBounds bounds{Words(Rectangles::kNowhere), Words(0)};
    if (occupied != 0) {
      std::array<Extent, 3> box;
      for (int axis = 0; axis < 3; ++axis)
        box[axis] = {offset_from(view.eye[axis], Floats::load_aligned(&node.low[axis][slot])),
                     offset_from(view.eye[axis], Floats::load_aligned(&node.high[axis][slot]))};
      bounds = box_bounds(view, box, Mask::from_mask(occupied));
    }
    bounds.first.store_aligned(&firsts[slot]);
    bounds.last.store_aligned(&lasts[slot]);
    in_view |= std::uint64_t{bits_of(~bounds.empty())} << slot;
  }

  unsigned count = 0;
  const std::array<int, Node::kSide>& along_x = outward_positions(view, node, 0);
  const std::array<int, Node::kSide>& along_z = outward_positions(view, node, 2);
  for (const int y : outward_positions(view, node, 1))
    for (const int z : along_z)
      for (const int x : along_x) {
        result.slots[count] = static_cast<std::uint8_t>(Node::slot(x, y, z));
        count += static_cast<unsigned>(in_view >> Node::slot(x, y, z) & 1);
      }
  constexpr int kHeaderLines = 2;
  for (Rectangles& rectangles : result.bounds) rectangles.clear();
  for (unsigned index = 0; index < count; ++index) {
    if (const std::uint32_t* words = node.chunks[result.slots[index]]) Prefetcher(words).fetch(kHeaderLines);
    result.bounds[index / kBatchSize].first[index % kBatchSize] = firsts[result.slots[index]];
    result.bounds[index / kBatchSize].last[index % kBatchSize] = lasts[result.slots[index]];
  }
  result.chunks_set_up = 0;
  result.count = static_cast<int>(count);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
