#pragma once

#include <array>
#include <cstdint>

namespace softvox::raster {

/// A node of a Grid's tree: a cube of 4 by 4 by 4 children, which are chunks or smaller nodes.
struct Node {
  static constexpr int kSide = 4;
  static constexpr int kChildren = kSide * kSide * kSide;

  static constexpr int slot(int x, int y, int z) { return (y * kSide + z) * kSide + x; }
  static constexpr int position(int slot, int axis) {
    return slot >> (axis == 0 ? 0 : axis == 1 ? 4 : 2) & (kSide - 1);
  }

  /// The box around each child's geometry, in blocks, by axis and then by slot.
  alignas(64) std::array<std::array<float, kChildren>, 3> low{};
  alignas(64) std::array<std::array<float, kChildren>, 3> high{};

  /// A bit for each slot whose child has any geometry.
  std::uint64_t occupied = 0;

  std::array<int, 3> first_chunk{};
  int child_side = 1;  ///< In chunks. If it is 1, the children are `chunks`, and otherwise `nodes`.
  std::array<const std::uint32_t*, kChildren> chunks{};
  std::array<int, kChildren> nodes{};
};

}  // namespace softvox::raster
