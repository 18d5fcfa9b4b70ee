#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "base/image.h"
#include "base/vector.h"
#include "softvox/raster/pixels.h"

namespace softvox::bench {

/// Pixels that start on a cache line, as a window's surface does. An Image's may not, which makes stores slower.
class FrameBuffer {
 public:
  explicit FrameBuffer(const glm::ivec2& size) : size_(size), lines_(pixel_count() / kLinePixels + 1) {}

  raster::Target target() { return {reinterpret_cast<Pixel*>(lines_.data()), size_.x, size_.y, size_.x}; }

  void fill(Pixel colour) { std::fill_n(target().pixels, pixel_count(), colour); }

  Image image() {
    Image copy(size_.x, size_.y);
    std::copy_n(target().pixels, pixel_count(), copy.pixels.data());
    return copy;
  }

 private:
  static constexpr std::size_t kLinePixels = 16;
  struct alignas(kLinePixels * sizeof(Pixel)) Line {
    std::array<Pixel, kLinePixels> pixels;
  };

  std::size_t pixel_count() const { return static_cast<std::size_t>(size_.x) * size_.y; }

  glm::ivec2 size_;
  std::vector<Line> lines_;
};

}  // namespace softvox::bench
