#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace softvox::art {

/// The side of a block's tile, in pixels.
inline constexpr int kTile = 16;

/// Straight (not premultiplied) sRGB, in a PNG's byte order. The default is transparent.
struct Color {
  std::uint8_t r = 0, g = 0, b = 0, a = 0;
  bool operator==(const Color&) const = default;
};

/// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
          alpha};
}

/// Moves `percent` (0-100) of the way from one colour to another, and keeps the first one's alpha.
Color mix(Color from, Color to, int percent);

/// Up to 16 colours, each chosen by its number, or tone. The tones of one material run from dark to light.
class Ramp {
 public:
  constexpr Ramp(std::initializer_list<std::uint32_t> hexes, std::uint8_t alpha = 255) {
    for (const std::uint32_t hex : hexes) colors_.at(static_cast<std::size_t>(size_++)) = rgb(hex, alpha);
  }
  /// A tone past either end gives that end, so that lighting can add and subtract freely.
  Color operator[](int tone) const { return colors_[static_cast<std::size_t>(std::clamp(tone, 0, size_ - 1))]; }

 private:
  std::array<Color, 16> colors_{};
  int size_ = 0;
};

/// The remainder in [0, period), for negative values too.
constexpr int wrap(int value, int period) { return (value % period + period) % period; }

/// Rows of values, x to the right and y down. Coordinates wrap, so whatever is drawn on a tile repeats seamlessly.
template <typename T>
class Grid {
 public:
  explicit Grid(int width = kTile, int height = kTile)
      : width_(width), height_(height), values_(static_cast<std::size_t>(width * height)) {}

  int width() const { return width_; }
  int height() const { return height_; }
  const std::vector<T>& values() const { return values_; }
  T& operator()(int x, int y) { return values_[index(x, y)]; }
  const T& operator()(int x, int y) const { return values_[index(x, y)]; }

  /// Calls `visit(x, y)` for every position, row by row.
  template <typename Visit>
  void each(Visit visit) const {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) visit(x, y);
    }
  }

 private:
  std::size_t index(int x, int y) const {
    const int offset = wrap(y, height_) * width_ + wrap(x, width_);
    return static_cast<std::size_t>(offset);
  }

  int width_, height_;
  std::vector<T> values_;
};

using Image = Grid<Color>;

/// A grid, one tile large unless told otherwise, that holds `value(x, y)` at each position.
template <typename Value>
auto paint(Value value, int width = kTile, int height = kTile) {
  Grid<decltype(value(0, 0))> grid(width, height);
  grid.each([&](int x, int y) { grid(x, y) = value(x, y); });
  return grid;
}

/// Reads a picture written as text: words of equal length, one a row. Throws if their lengths differ.
Grid<char> read_picture(std::string_view rows);

/// Colours a picture whose characters are tones of `ramp` in hexadecimal, or '.' for transparent.
Image sprite(std::string_view rows, const Ramp& ramp);

/// Copies all but the transparent pixels of `top` onto `image`, with its top left corner at (left, upper).
void stamp(Image& image, const Image& top, int left = 0, int upper = 0);

}  // namespace softvox::art
