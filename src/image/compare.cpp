#include "image/compare.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"

namespace softvox {
namespace {

/// The largest difference in any channel. It has no branch and works in the samples' own type, so that a loop over it
/// becomes vector code with many lanes.
template <class Sample, class AnyPixel>
Sample pixel_distance(AnyPixel first, AnyPixel second) {
  const auto sample = [](AnyPixel pixel, int channel) {
    return static_cast<Sample>(pixel >> 8 * sizeof(Sample) * channel);
  };
  const auto lower = [&](int channel) { return std::min(sample(first, channel), sample(second, channel)); };
  const auto distance = [&](int channel) {
    return static_cast<Sample>(std::max(sample(first, channel), sample(second, channel)) - lower(channel));
  };
  const Sample in_colour = std::max(distance(0), std::max(distance(1), distance(2)));
  return std::max(distance(3), lower(3) > 0 ? in_colour : Sample{0});
}

/// An 8-bit sample times this is the same brightness in 16 bits.
constexpr int kWideStep = 257;

WidePixel wide_pixel_at(ComparedImage from, int x, int y) {
  if (!from.wide_pixels.empty()) return from.wide_pixels[static_cast<std::size_t>(y) * from.image.width + x];
  WidePixel wide = 0;
  for (int shift = 24; shift >= 0; shift -= 8) wide = wide << 16 | (from.image.at(x, y) >> shift & 255) * kWideStep;
  return wide;
}

/// Fills `distances` for the first pixels of row `y`, in 255ths. Returns false instead if they are plainly equal.
bool measure_row(ComparedImage first, ComparedImage second, int y, std::span<std::uint8_t> distances) {
  const int width = static_cast<int>(distances.size());
  if (width == 0) return false;
  if (!first.wide_pixels.empty() || !second.wide_pixels.empty()) {
    for (int x = 0; x < width; ++x) {
      const int wide = pixel_distance<std::uint16_t>(wide_pixel_at(first, x, y), wide_pixel_at(second, x, y));
      distances[x] = static_cast<std::uint8_t>((wide + kWideStep - 1) / kWideStep);
    }
    return true;
  }
  const Pixel* const a = &first.image.at(0, y);
  const Pixel* const b = &second.image.at(0, y);
  if (std::equal(a, a + width, b)) return false;
  for (int x = 0; x < width; ++x) distances[x] = pixel_distance<std::uint8_t>(a[x], b[x]);
  return true;
}

bool same_size(const Image& a, const Image& b) { return a.width == b.width && a.height == b.height; }
int width_of_row(const Image& image, int y) { return y < image.height ? image.width : 0; }

/// Adds `count` differing pixels, which lie in row `y` from `left` up to `right`. Rows come from the top down.
void add_differing(Difference& difference, int count, int left, int right, int y) {
  PixelBounds& bounds = difference.bounds;
  if (difference.differing_pixels == 0) bounds = {left, y, 0, 0};
  const int x = std::min(bounds.x, left);
  bounds = {x, bounds.y, std::max(bounds.x + bounds.width, right) - x, y + 1 - bounds.y};
  difference.differing_pixels += count;
}

struct RowDifference {
  int largest = 0;  ///< Of all its distances.
  int count = 0;    ///< Of the pixels that differ, which lie from `left` up to `right`.
  int left = 0;
  int right = 0;
};

RowDifference sum_up_row(std::span<const std::uint8_t> distances, int tolerance) {
  int count = 0;
  std::uint8_t largest = 0;
  for (const std::uint8_t distance : distances) {
    count += distance > tolerance ? 1 : 0;
    largest = std::max(largest, distance);
  }
  RowDifference row{largest, count, 0, static_cast<int>(distances.size())};
  if (count == 0) return row;
  while (distances[row.left] <= tolerance) ++row.left;
  while (distances[row.right - 1] <= tolerance) --row.right;
  return row;
}

/// The pixel's brightness over a white background, at a third of the contrast.
Pixel pale_grey(Pixel pixel) {
  const int darkness = 255 - (2 * red_of(pixel) + 5 * green_of(pixel) + blue_of(pixel)) / 8;
  const int grey = 255 - darkness * alpha_of(pixel) / (3 * 255);
  return make_pixel(grey, grey, grey);
}

}  // namespace

Difference compare_images(ComparedImage expected, ComparedImage actual, const Tolerance& tolerance) {
  constexpr int kRowsAtOnce = 128;
  std::vector<RowDifference> rows(std::max(expected.image.height, actual.image.height));
  parallel_for_ranges(std::min(expected.image.height, actual.image.height), kRowsAtOnce, [&](int begin, int end) {
    std::vector<std::uint8_t> distances(std::min(expected.image.width, actual.image.width));
    for (int y = begin; y < end; ++y)
      if (measure_row(expected, actual, y, distances)) rows[y] = sum_up_row(distances, tolerance.channel);
  });
  Difference difference;
  for (int y = 0; y < std::ssize(rows); ++y) {
    const auto [largest, count, left, right] = rows[y];
    difference.max_channel_difference = std::max(difference.max_channel_difference, largest);
    if (count > 0) add_differing(difference, count, left, right, y);
    const int shared = std::min(width_of_row(expected.image, y), width_of_row(actual.image, y));
    const int whole = std::max(width_of_row(expected.image, y), width_of_row(actual.image, y));
    if (whole == shared) continue;
    add_differing(difference, whole - shared, shared, whole, y);
    difference.max_channel_difference = Tolerance::kMaxChannel;
  }
  difference.matches = same_size(expected.image, actual.image) && difference.differing_pixels <= tolerance.pixels;
  return difference;
}

Image difference_picture(ComparedImage expected, ComparedImage actual, const Tolerance& tolerance) {
  Image picture(std::max(expected.image.width, actual.image.width),
                std::max(expected.image.height, actual.image.height), pale_grey(0));
  std::vector<std::uint8_t> distances;
  for (int y = 0; y < picture.height; ++y) {
    const int shared = std::min(width_of_row(expected.image, y), width_of_row(actual.image, y));
    const int whole = std::max(width_of_row(expected.image, y), width_of_row(actual.image, y));
    distances.assign(shared, 0);
    measure_row(expected, actual, y, distances);
    Pixel* const row = picture.pixels.data() + static_cast<std::size_t>(y) * picture.width;
    for (int x = 0; x < shared; ++x) {
      const Pixel mark = distances[x] > tolerance.channel ? kDifferingMark : kToleratedMark;
      row[x] = distances[x] == 0 ? pale_grey(expected.image.at(x, y)) : mark;
    }
    std::fill(row + shared, row + whole, kUnsharedMark);
  }
  return picture;
}

std::string describe_difference(ComparedImage first, ComparedImage second, const Difference& difference) {
  const Image& expected = first.image;
  const Image& actual = second.image;
  if (!same_size(expected, actual))
    return fmt::format("the sizes differ: {}x{} and {}x{}", expected.width, expected.height, actual.width,
                       actual.height);
  if (difference.max_channel_difference == 0) return fmt::format("all {} pixels are equal", expected.pixels.size());
  if (difference.differing_pixels == 0)
    return fmt::format("no pixel is off by more than {} of 255, which is tolerated", difference.max_channel_difference);
  const PixelBounds& bounds = difference.bounds;
  return fmt::format("{} of {} pixels {}, by up to {} of 255, within {}x{} at {},{}{}", difference.differing_pixels,
                     expected.pixels.size(), difference.differing_pixels == 1 ? "differs" : "differ",
                     difference.max_channel_difference, bounds.width, bounds.height, bounds.x, bounds.y,
                     difference.matches ? ", which is tolerated" : "");
}

}  // namespace softvox
