#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "light/light_colours.h"
#include "mesh/face_shadows.h"
#include "softvox/raster/atlas.h"

namespace softvox {

/// All that the surface of a face depends on in the lit look, packed so that it is quick to hash and to compare.
struct LitFace {
  /// Leaves it unset, for arrays.
  LitFace() = default;

  /// LightColours::at_corner() explains `is_odd_top`.
  LitFace(int tile, Face face, bool is_odd_top, const std::array<LightSum, 4>& corners, SunlitTriangles triangles)
      : light(std::bit_cast<std::array<std::uint64_t, 2>>(corners)),
        rest(static_cast<std::uint32_t>(tile << 3 | (is_odd_top ? kOddTop : index_of(face) + 1)) << 16 |
             triangles.sunny << 8 | triangles.dappled),
        hash(static_cast<std::uint32_t>(
            (light[0] * 0x9E3779B97F4A7C15 + light[1] * 0xC2B2AE3D27D4EB4F + rest * 0xD6E8FEB86659FD93) >> 32)) {}

  /// A face of a block that shines by itself. It is marked by triangles that no other can have: both sunny and dappled.
  static LitFace shining(int tile, Face face) { return {tile, face, false, {}, {255, 255}}; }

  int tile() const { return static_cast<int>(rest >> 19); }
  bool is_odd_top() const { return direction() == kOddTop; }
  Face face() const { return is_odd_top() ? Face::plus_y : static_cast<Face>(direction() - 1); }
  bool shines() const { return (rest & 0xFFFF) == 0xFFFF; }
  std::array<LightSum, 4> corners() const { return std::bit_cast<std::array<LightSum, 4>>(light); }
  SunlitTriangles triangles() const {
    if (shines()) return {};
    return {static_cast<std::uint8_t>(rest >> 8), static_cast<std::uint8_t>(rest)};
  }

  std::array<std::uint64_t, 2> light;  ///< Of the four corners.
  std::uint32_t rest;                  ///< The tile, the direction and the triangles. It is at least 65536.
  std::uint32_t hash;                  ///< Its high bits are the well mixed ones.

 private:
  static_assert(raster::Atlas::kMaxTiles <= 1 << 13);
  static constexpr int kOddTop = 7;

  int direction() const { return static_cast<int>(rest >> 16 & 7); }
};

}  // namespace softvox
