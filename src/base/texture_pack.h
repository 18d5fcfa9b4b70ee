#pragma once

#include <array>
#include <cstdint>

#include "base/image.h"

namespace softvox {

/// All the art that a frame is drawn with.
struct TexturePack {
  static constexpr int kTilesPerRow = 16;

  /// Square tiles whose side is a power of two from 8 to 128, in 16 to 32 rows. Slot s is at (s mod 16, s / 16).
  Image terrain;
  /// Square: 16 by 16 cells, with character c at (c mod 16, c / 16).
  Image font;
  /// How far each character moves the pen, in eighths of a cell.
  std::array<std::uint8_t, 256> advances{};
  /// The zombie: 64 by 32 texels, or a power-of-two multiple of that.
  Image skin;

  int tile_size() const { return terrain.width / kTilesPerRow; }
  int tile_count() const { return terrain.height / tile_size() * kTilesPerRow; }
};

}  // namespace softvox
