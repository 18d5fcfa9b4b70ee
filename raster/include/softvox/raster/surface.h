#pragma once

#include <array>
#include <cstdint>

#include "softvox/raster/quad.h"

namespace softvox::raster {

/// What a face of the grid looks like: an Atlas tile that repeats in every block, and the light on it.
///
/// It is one word, since the rasterizer keeps one for each pixel until it knows which is nearest.
class Surface {
 public:
  /// Light levels for Shading::smooth. These two give the frame's two Lights; the others lie on the line through them.
  static constexpr int kSunLevel = 15;
  static constexpr int kShadowLevel = 7;

  /// The word's layout.
  static constexpr std::uint32_t kTileMask = 1023;
  static constexpr std::uint32_t kShadow = 1 << 10;
  static constexpr std::uint32_t kWater = 1 << 11;
  static constexpr std::uint32_t kMirrored = 1 << 12;  ///< The texture runs against the face's u axis. Set by Chunk.
  static constexpr std::uint32_t kCutOut = 1 << 13;    ///< Set by Chunk.
  static constexpr std::uint32_t kFetched = 1 << 14;   ///< The pixel has its texel already. Set by the rasterizer.
  static constexpr std::uint32_t kPending = 1 << 15;   ///< With kFetched: it has only the texel's address so far.
  static constexpr int kLightShift = 16;               ///< Above it: a brightness, or four levels of four bits.
  static constexpr float kFullBrightness = 25600;      ///< Makes every hundredth exact.

  constexpr Surface() = default;

  /// For Shading::flat. `brightness` is from 0 to 1.
  static constexpr Surface flat(int tile, float brightness = 1, Exposure exposure = Exposure::sun) {
    const auto light = (static_cast<std::uint32_t>(brightness * (2 * kFullBrightness)) + 1) / 2;
    return Surface((tile & kTileMask) | (exposure == Exposure::shadow ? kShadow : 0) | light << kLightShift);
  }

  /// For Shading::smooth: levels from 0 to 15 at each block's corners, in the order (0,0), (1,0), (0,1), (1,1) of the
  /// face's (u, v), between which the light is bilinear.
  static constexpr Surface smooth(int tile, const std::array<int, 4>& levels) {
    const auto light = static_cast<std::uint32_t>(levels[0] | levels[1] << 4 | levels[2] << 8 | levels[3] << 12);
    return Surface((tile & kTileMask) | light << kLightShift);
  }

  /// The same, but Shading::smooth draws it as the frame's Water.
  constexpr Surface as_water() const { return Surface(word_ | kWater); }

  constexpr int tile() const { return static_cast<int>(word_ & kTileMask); }
  constexpr std::uint32_t word() const { return word_; }
  constexpr bool operator==(const Surface&) const = default;

 private:
  explicit constexpr Surface(std::uint32_t word) : word_(word) {}

  std::uint32_t word_ = 0;
};

}  // namespace softvox::raster
