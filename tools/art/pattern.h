#pragma once

#include <initializer_list>
#include <vector>

#include "image.h"

/// Seamless one-tile patterns. Each depends on its arguments alone. Light always falls from the top left.
namespace softvox::art {

struct Point {
  int x = 0, y = 0;
};

/// A number in [0, count) that looks unrelated to those for any other seed or index.
int roll(int seed, int index, int count);

/// Small clusters, about `width` by `height` pixels, with values spread evenly over 0-99. Anything larger is filtered
/// out, because it would show as a grid of blotches where the tile repeats.
Grid<int> mottle(int seed, int width, int height);

/// How many of the `thresholds` a value reaches: turns a mottle into tones with chosen shares.
int band(int value, std::initializer_list<int> thresholds);

/// Points that fill the tile evenly, no two closer than the square root of `spacing_squared`.
std::vector<Point> scatter(int seed, int spacing_squared);

/// Stamps the sprites in turn at each of the points.
void sprinkle(Image& tile, const std::vector<Point>& points, const std::vector<Image>& sprites);

/// For each pixel, the index of the nearest of the points.
Grid<int> cells(const std::vector<Point>& points);

/// +1 on the top and left rim of each region of equal values, -1 on its bottom and right rim, and 0 elsewhere.
template <typename T>
int relief(const Grid<T>& regions, int x, int y) {
  const auto differs = [&](int dx, int dy) { return regions(x + dx, y + dy) != regions(x, y); };
  return static_cast<int>(differs(-1, 0) || differs(0, -1)) - static_cast<int>(differs(1, 0) || differs(0, 1));
}

/// Pixels between (x, y) and the nearest edge of the tile: 0-7.
int inset(int x, int y);

/// +1 in the tile's top left half, -1 in its bottom right half, and 0 on the diagonal between: lights a square frame.
int facing(int x, int y);

}  // namespace softvox::art
