// Flat pictures over a frame: text, a crosshair, menus.
#pragma once

#include "softvox/raster/pixels.h"

namespace softvox::raster {

/// In pixels from the target's top left corner. The first pixel's centre is at (0.5, 0.5).
struct Vec2 {
  float x = 0;
  float y = 0;
};

/// The textured parallelogram `corner + u * across + v * down`, for u and v in [0, 1). It covers the pixels whose
/// centres it holds, and is blended by its alpha. It may lie partly or wholly outside the target.
struct Sprite {
  Vec2 corner;  ///< Where the texture's top left is.
  Vec2 across;  ///< To its top right.
  Vec2 down;    ///< To its bottom left.
  Texture texture{};
  Pixel tint = kWhite;  ///< Multiplies the texels, alpha included.

  static Sprite rectangle(int x, int y, int width, int height, Pixel tint, const Texture& texture = {}) {
    return {{static_cast<float>(x), static_cast<float>(y)},
            {static_cast<float>(width), 0},
            {0, static_cast<float>(height)},
            texture,
            tint};
  }
};

}  // namespace softvox::raster
