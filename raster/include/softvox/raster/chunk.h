// The still geometry of 16 by 16 by 16 blocks.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "softvox/raster/surface.h"

namespace softvox::raster {

inline constexpr int kChunkSide = 16;

/// A coordinate in a chunk, from its low corner: 0 to kChunkSide * kUnitsPerBlock.
using Units = std::uint16_t;
inline constexpr int kUnitsPerBlock = 1024;

/// The axes along a face whose normal is on `axis`; x is 0, y is 1 and z is 2.
constexpr int u_axis(int axis) { return axis == 0 ? 2 : 0; }
constexpr int v_axis(int axis) { return axis == 1 ? 2 : 1; }

/// An axis-aligned rectangle, seen only from the side that it faces. On a side its texture is upright and unmirrored;
/// on a top or bottom the texture's u runs along +x and its v along +z. Faces that share an edge leave no crack.
struct Face {
  std::uint8_t axis = 0;  ///< The axis of its normal.
  bool positive = false;  ///< Whether the normal points up that axis.
  Blend blend = Blend::opaque;
  Units plane = 0;
  Units u0 = 0;  ///< From u0 to u1 along u_axis(axis).
  Units u1 = 0;
  Units v0 = 0;  ///< From v0 to v1 along v_axis(axis).
  Units v1 = 0;
  Surface surface;
};

/// Two upright, two-sided, cut-out squares on the diagonals of a block: a plant.
struct Cross {
  static constexpr float kReach = 0.354F;  ///< From the block's centre to the squares' ends, along x and along z.

  std::array<std::uint8_t, 3> block{};  ///< Each from 0 to 15.
  Surface surface;

  /// Moves the squares, in sixteenths of a block: from -2 to 2 along x and z, and from -15 to 0 along y. What sinks
  /// below the block is not drawn.
  std::array<std::int8_t, 3> offset{};
};

/// Faces and crosses, packed for the rasterizer.
class Chunk {
 public:
  static constexpr std::size_t kMaxSize = 1 << 18;

  Chunk() = default;

  /// Throws std::invalid_argument if anything lies outside the chunk, or there are more than kMaxSize faces and
  /// crosses.
  explicit Chunk(std::span<const Face> faces, std::span<const Cross> crosses = {});

  bool empty() const { return !words_; }

  /// The number of faces and crosses together.
  int size() const { return size_; }

 private:
  friend class Grid;

  using Words = std::vector<std::uint32_t>;

  std::size_t bytes() const { return words_ ? words_->size() * sizeof(std::uint32_t) : 0; }

  /// A chunk that is pending in a grid has a box but no words.
  bool has_box() const { return !empty() || high_[0] != 0; }

  std::shared_ptr<const Words> words_;  ///< Null if it is empty.
  std::array<Units, 3> low_{};
  std::array<Units, 3> high_{};
  int size_ = 0;
  int highest_tile_ = 0;
  int highest_cross_tile_ = 0;
  bool has_glow_ = false;
};

}  // namespace softvox::raster
