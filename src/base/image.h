#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace softvox {

/// 0xAARRGGBB, not premultiplied.
using Pixel = std::uint32_t;

constexpr Pixel make_pixel(int red, int green, int blue, int alpha = 255) {
  return static_cast<Pixel>(alpha) << 24 | static_cast<Pixel>(red << 16 | green << 8 | blue);
}
constexpr int alpha_of(Pixel pixel) { return static_cast<int>(pixel >> 24); }
constexpr int red_of(Pixel pixel) { return static_cast<int>(pixel >> 16 & 255); }
constexpr int green_of(Pixel pixel) { return static_cast<int>(pixel >> 8 & 255); }
constexpr int blue_of(Pixel pixel) { return static_cast<int>(pixel & 255); }

/// No image or frame is wider or higher.
inline constexpr int kMaxImageSide = 16384;

/// Rows from the top down, with no padding.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Image() = default;
  Image(int image_width, int image_height, Pixel fill = 0)
      : width(image_width), height(image_height), pixels(static_cast<std::size_t>(width) * height, fill) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

  bool operator==(const Image&) const = default;
};

}  // namespace softvox
