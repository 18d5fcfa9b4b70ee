#include "sheets.h"
#include "tiles.h"

namespace softvox::art {

Image icon_sheet() {
  constexpr int kSize = 64;
  // In half pixels, so that pixel centres are whole: the width of a side face, and the height of an upright edge.
  constexpr int kWidth = 56;
  constexpr int kHeight = 68;
  constexpr int kMargin = (2 * kSize - kWidth - kHeight) / 2;
  constexpr Color kShade = rgb(0x1c1428);
  const Image top = grass_top();
  const Image side = grass_side();

  const auto pixel = [&](int x, int y) -> Color {
    // Measured from the corner where the three faces meet.
    const int right = 2 * x + 1 - kSize;
    const int down = 2 * y + 1 - kMargin - kWidth;
    const int out = std::max(right, -right);
    const int below_rim = 2 * down + out;
    if (out >= kWidth || below_rim >= 2 * kHeight || out - 2 * down >= 2 * kWidth) return {};
    if (below_rim < 0) {
      const Color lawn = top((right - 2 * down) * kTile / (2 * kWidth), (-right - 2 * down) * kTile / (2 * kWidth));
      return mix(lawn, rgb(0xeaff9c), below_rim >= -4 ? 40 : 10);
    }
    const Color wall = side(wrap(right, kWidth) * kTile / kWidth, below_rim * kTile / (2 * kHeight));
    return mix(wall, kShade, right < 0 ? 6 : 32);
  };
  const Image block = paint(pixel, kSize, kSize);

  // A dark rim keeps the shape clear on any desktop.
  const auto outlined = [&](int x, int y) {
    const bool rim =
        block(x - 1, y).a == 0 || block(x + 1, y).a == 0 || block(x, y - 1).a == 0 || block(x, y + 1).a == 0;
    return rim && block(x, y).a != 0 ? mix(block(x, y), kShade, 55) : block(x, y);
  };
  return paint(outlined, kSize, kSize);
}

}  // namespace softvox::art
