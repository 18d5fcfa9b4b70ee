// The tree over a Grid's chunks, which lets the kernel skip whole regions that are hidden or out of view.
#pragma once

#include <array>
#include <cstdint>

namespace softvox::raster {

/// A node of a Grid's tree: a cube of 4 by 4 by 4 children, which are chunks or smaller nodes.
struct Node {
  static constexpr int kSide = 4;
  static constexpr int kChildren = kSide * kSide * kSide;

  /// A child's slot is its index among the 64. position() is the inverse: the child's x, y or z, from 0 to 3.
  static constexpr int slot(int x, int y, int z) { return (y * kSide + z) * kSide + x; }
  static constexpr int position(int slot, int axis) {
    return slot >> (axis == 0 ? 0 : axis == 1 ? 4 : 2) & (kSide - 1);
  }

  /// The box around each child's geometry, in blocks, by axis and then by slot.
  alignas(64) std::array<std::array<float, kChildren>, 3> low{};
  alignas(64) std::array<std::array<float, kChildren>, 3> high{};

  /// A bit for each slot whose child has any geometry.
  std::uint64_t occupied = 0;

  /// A bit for each slot whose chunk has solid faces, or is pending and may have some.
  std::uint64_t may_be_solid = 0;

  /// Bits for the slots of pending chunks: for all of them, and for those that a frame might have seen. Threads that
  /// draw set the latter atomically.
  std::uint64_t pending = 0;
  mutable std::uint64_t wanted = 0;

  std::array<int, 3> first_chunk{};  ///< The place of the chunk at the node's low corner.
  int child_side = 1;  ///< In chunks. If it is 1 the children are `chunks`, and otherwise they are `nodes`.
  std::array<const std::uint32_t*, kChildren> chunks{};  ///< The words of each chunk.
  std::array<int, kChildren> nodes{};                    ///< Indices among the grid's nodes.
};

}  // namespace softvox::raster
