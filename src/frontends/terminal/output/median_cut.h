#pragma once

#include <cstdint>
#include <vector>

#include "base/image.h"

namespace softvox::terminal {

struct IndexedImage {
  static constexpr std::int16_t kTransparent = -1;

  std::vector<Pixel> colours;
  std::vector<std::int16_t> indices;  ///< One for each pixel.
};

/// Chooses up to `most_colours` for a picture, by cutting its colours in two again and again where they spread most.
/// A pixel whose alpha is zero stays transparent.
IndexedImage with_few_colours(const Image& picture, int most_colours);

}  // namespace softvox::terminal
