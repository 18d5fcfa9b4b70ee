#include "pattern.h"

namespace softvox::art {
namespace {

constexpr int kTilePixels = kTile * kTile;

int distance_squared(Point a, Point b) {
  const auto shortest = [](int delta) { return wrap(delta + kTile / 2, kTile) - kTile / 2; };
  const int dx = shortest(a.x - b.x);
  const int dy = shortest(a.y - b.y);
  return dx * dx + dy * dy;
}

/// The mean over a box centred on each pixel.
Grid<int> blur(const Grid<int>& field, int width, int height) {
  return paint([&](int x, int y) {
    int sum = 0;
    for (int i = 0; i < width * height; ++i) sum += field(x + i % width - width / 2, y + i / width - height / 2);
    return sum / (width * height);
  });
}

Grid<int> without_blur(const Grid<int>& field, int width, int height) {
  const Grid<int> broad = blur(field, width, height);
  return paint([&](int x, int y) { return field(x, y) - broad(x, y); });
}

}  // namespace

int roll(int seed, int index, int count) {
  std::uint32_t bits = static_cast<std::uint32_t>(seed) * 0x9e3779b1U + static_cast<std::uint32_t>(index);
  for (int round = 0; round < 3; ++round) bits = (bits ^ (bits >> 15)) * 0x2c9277b5U;
  return static_cast<int>((bits >> 8) % static_cast<std::uint32_t>(count));
}

Grid<int> mottle(int seed, int width, int height) {
  Grid<int> field = paint([&](int x, int y) { return roll(seed, y * kTile + x, 1 << 16); });
  field = blur(field, width, height);
  for (int pass = 0; pass < 2; ++pass) field = without_blur(field, 7, 7);
  // A row or column that is lighter than the rest would become a stripe across a whole field.
  field = without_blur(without_blur(field, kTile, 1), 1, kTile);
  return paint([&](int x, int y) {
    const auto lower = std::ranges::count_if(field.values(), [&](int other) { return other < field(x, y); });
    return static_cast<int>(lower) * 100 / kTilePixels;
  });
}

int band(int value, std::initializer_list<int> thresholds) {
  return static_cast<int>(std::ranges::count_if(thresholds, [&](int threshold) { return value >= threshold; }));
}

std::vector<Point> scatter(int seed, int spacing_squared) {
  std::vector<Point> points;
  for (int attempt = 0; attempt < 4 * kTilePixels; ++attempt) {
    const int pixel = roll(seed, attempt, kTilePixels);
    const Point next{pixel % kTile, pixel / kTile};
    const auto crowds = [&](Point other) { return distance_squared(next, other) < spacing_squared; };
    if (std::ranges::none_of(points, crowds)) points.push_back(next);
  }
  return points;
}

void sprinkle(Image& tile, const std::vector<Point>& points, const std::vector<Image>& sprites) {
  for (std::size_t i = 0; i < points.size(); ++i) stamp(tile, sprites[i % sprites.size()], points[i].x, points[i].y);
}

Grid<int> cells(const std::vector<Point>& points) {
  return paint([&](int x, int y) {
    const auto distance = [&](Point point) { return distance_squared(point, {x, y}); };
    return static_cast<int>(std::ranges::min_element(points, {}, distance) - points.begin());
  });
}

int inset(int x, int y) { return std::min({x, y, kTile - 1 - x, kTile - 1 - y}); }

int facing(int x, int y) { return std::clamp(kTile - 1 - x - y, -1, 1); }

}  // namespace softvox::art
