#include "image/png_filter.h"

#include <algorithm>
#include <array>
#include <functional>

namespace softvox {
namespace {

/// Whichever of the three is nearest to `left + up - corner`. This form has no branch, and few steps that wait for
/// `left`, which has only just been found.
inline int paeth_prediction(int left, int up, int corner) {
  const int threshold = 3 * corner - up - left;
  const int low = std::min(left, up);
  const int high = std::max(left, up);
  const int unless_high = corner ^ ((corner ^ low) & -int{high <= threshold});
  return unless_high ^ ((unless_high ^ high) & -int{threshold <= low});
}

/// Adds `predict(left, up, corner)` to each byte. The pixel to the left is kept in registers.
template <int pixel_size, class Predict>
void add_predictions(std::span<std::uint8_t> row, const std::uint8_t* above, const Predict& predict) {
  std::array<int, pixel_size> left{};
  std::array<int, pixel_size> corner{};
  for (std::size_t at = 0; at < row.size(); at += pixel_size) {
#pragma GCC unroll 4
    for (int channel = 0; channel < pixel_size; ++channel) {
      const int up = above[at + channel];
      const auto sample = static_cast<std::uint8_t>(row[at + channel] + predict(left[channel], up, corner[channel]));
      row[at + channel] = sample;
      left[channel] = sample;
      corner[channel] = up;
    }
  }
}

template <int pixel_size>
void unfilter_pixels(PngFilter filter, std::span<std::uint8_t> row, const std::uint8_t* above) {
  if (filter == PngFilter::up) std::transform(row.begin(), row.end(), above, row.begin(), std::plus<std::uint8_t>());
  if (filter == PngFilter::sub) add_predictions<pixel_size>(row, above, [](int left, int, int) { return left; });
  if (filter == PngFilter::average)
    add_predictions<pixel_size>(row, above, [](int left, int up, int) { return (left + up) >> 1; });
  if (filter == PngFilter::paeth)
    add_predictions<pixel_size>(row, above,
                                [](int left, int up, int corner) { return paeth_prediction(left, up, corner); });
}

}  // namespace

void unfilter_row(PngFilter filter, int pixel_size, std::span<std::uint8_t> row, const std::uint8_t* above) {
  constexpr std::array kBySize{unfilter_pixels<1>, unfilter_pixels<2>, unfilter_pixels<3>, unfilter_pixels<4>};
  kBySize[pixel_size - 1](filter, row, above);
}

}  // namespace softvox
