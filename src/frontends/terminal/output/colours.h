// Small sums on opaque colours, and xterm's 256 of them.
#pragma once

#include <algorithm>

#include "base/image.h"

namespace softvox::terminal {

/// The mean of the channels' squared differences, with green counted twice since the eye sees it best.
inline int squared_distance(Pixel first, Pixel second) {
  const int red = red_of(first) - red_of(second);
  const int green = green_of(first) - green_of(second);
  const int blue = blue_of(first) - blue_of(second);
  return (red * red + 2 * green * green + blue * blue + 3) / 4;
}

inline Pixel halfway(Pixel first, Pixel second) { return (first & second) + ((first ^ second) >> 1 & 0x7F7F7F7F); }

/// One of the colours from 16 to 255, which are a cube of 6 by 6 by 6 and 24 greys. Users change the first 16.
struct IndexedColour {
  int index;
  Pixel colour;
};

inline IndexedColour nearest_indexed(Pixel colour) {
  const auto step_of = [](int value) { return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40; };
  const auto value_of = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
  const int red = step_of(red_of(colour));
  const int green = step_of(green_of(colour));
  const int blue = step_of(blue_of(colour));
  const Pixel in_cube = make_pixel(value_of(red), value_of(green), value_of(blue));

  const int shade = std::clamp(((red_of(colour) + 2 * green_of(colour) + blue_of(colour)) / 4 - 3) / 10, 0, 23);
  const Pixel grey = make_pixel(8 + 10 * shade, 8 + 10 * shade, 8 + 10 * shade);
  if (squared_distance(colour, grey) < squared_distance(colour, in_cube)) return {232 + shade, grey};
  return {16 + 36 * red + 6 * green + blue, in_cube};
}

}  // namespace softvox::terminal
