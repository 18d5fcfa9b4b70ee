// A small scene for tests of the rasterizer alone.
#pragma once

#include <array>
#include <vector>

#include "base/image.h"
#include "base/trig.h"
#include "softvox/raster/renderer.h"

namespace softvox::raster::stage {

inline constexpr Pixel kRed = 0xFFFF0000;
inline constexpr Pixel kGreen = 0xFF00FF00;
inline constexpr Pixel kBlue = 0xFF0000FF;
inline constexpr Pixel kBlack = 0xFF000000;

/// Red and green above, blue and white below.
inline constexpr std::array kQuarterTexels{kRed, kGreen, kBlue, kWhite};
inline constexpr Texture kQuarters{kQuarterTexels.data(), 2, 2, 2};

inline Angle degrees(double angle) { return {sin_cos_degrees(angle).sine, sin_cos_degrees(angle).cosine}; }

inline Target target_of(Image& image) { return {image.pixels.data(), image.width, image.height, image.width}; }

/// The six faces of the cube from `low` to `high` on each axis, in blocks.
inline Chunk cube(int low, int high, Surface surface = Surface::flat(0)) {
  const auto first = static_cast<Units>(low * kUnitsPerBlock);
  const auto last = static_cast<Units>(high * kUnitsPerBlock);
  std::vector<Face> faces;
  for (std::uint8_t axis = 0; axis < 3; ++axis)
    for (const bool positive : {false, true})
      faces.push_back({axis, positive, Blend::opaque, positive ? last : first, first, last, first, last, surface});
  return Chunk(faces);
}

struct Stage {
  Atlas atlas{16, std::array{kQuarters, Texture{}}};
  Grid grid;
  Frame frame;
  Renderer renderer;
  Counters counters;

  explicit Stage(const Grid::Place& counts = {1, 1, 1}) : grid(counts) {
    frame.grid = &grid;
    frame.atlas = &atlas;
  }

  Image draw(int width, int height) {
    Image image(width, height);
    counters = renderer.draw(frame, target_of(image));
    return image;
  }
};

inline std::array<Pixel, 4> quarters_of(const Image& image) {
  const int x = image.width / 2;
  const int y = image.height / 2;
  return {image.at(x - 2, y - 2), image.at(x + 1, y - 2), image.at(x - 2, y + 1), image.at(x + 1, y + 1)};
}

}  // namespace softvox::raster::stage
