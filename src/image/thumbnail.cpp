#include "image/thumbnail.h"

#include <algorithm>

#include "base/vector.h"

namespace softvox {
namespace {

/// The mean of a square of pixels. Each colour counts by its alpha, so that invisible pixels leave no dark fringe.
Pixel mean_of_square(const Image& picture, int left, int top, int side) {
  glm::vec<3, std::int64_t> colour(0);
  std::int64_t alpha = 0;
  std::int64_t count = 0;
  for (int y = top; y < std::min(top + side, picture.height); ++y) {
    for (int x = left; x < std::min(left + side, picture.width); ++x, ++count) {
      const Pixel pixel = picture.at(x, y);
      colour += glm::ivec3(red_of(pixel), green_of(pixel), blue_of(pixel)) * alpha_of(pixel);
      alpha += alpha_of(pixel);
    }
  }
  if (alpha == 0) return 0;
  const glm::ivec3 mean((colour + alpha / 2) / alpha);
  return make_pixel(mean.x, mean.y, mean.z, static_cast<int>((alpha + count / 2) / count));
}

}  // namespace

Image thumbnail_of(const Image& picture, int side) {
  return shrunk_by(picture, (std::max(picture.width, picture.height) + side - 1) / side);
}

Image shrunk_by(const Image& picture, int factor) {
  if (factor == 1) return picture;
  Image thumbnail((picture.width + factor - 1) / factor, (picture.height + factor - 1) / factor);
  for (int y = 0; y < thumbnail.height; ++y)
    for (int x = 0; x < thumbnail.width; ++x)
      thumbnail.at(x, y) = mean_of_square(picture, x * factor, y * factor, factor);
  return thumbnail;
}

}  // namespace softvox
