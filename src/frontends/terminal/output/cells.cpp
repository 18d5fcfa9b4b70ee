#include "terminal/output/cells.h"

#include "terminal/output/colours.h"

namespace softvox::terminal {
namespace {

/// The mean of four pixels that are spread over an area. For two by two, those are all of it.
Pixel mean_of(const Image& frame, const glm::ivec2& corner, const glm::ivec2& size) {
  const glm::ivec2 low = corner + size / 4;
  const glm::ivec2 high = corner + size * 3 / 4;
  return halfway(halfway(frame.at(low.x, low.y), frame.at(high.x, low.y)),
                 halfway(frame.at(low.x, high.y), frame.at(high.x, high.y))) |
         make_pixel(0, 0, 0);
}

/// Text has no shadow here, so what is behind it is made dark enough to read it on.
Pixel dimmed(Pixel colour) {
  constexpr int kBrightest = 120;
  const int brightness = (red_of(colour) + 2 * green_of(colour) + blue_of(colour)) / 4;
  if (brightness <= kBrightest) return colour;
  const glm::ivec3 dim = glm::ivec3(red_of(colour), green_of(colour), blue_of(colour)) * kBrightest / brightness;
  return make_pixel(dim.x, dim.y, dim.z);
}

ScreenCell cell_of_text(const hud::TextCell& text, Pixel behind, Graphics graphics) {
  const ScreenCell::Kind kind = text.letter.code == 0 ? ScreenCell::Kind::tail : ScreenCell::Kind::text;
  if (text.has_cursor) return {kind, make_pixel(0, 0, 0), text.colour, text.letter};
  const bool lets_picture_through = graphics == Graphics::kitty && dimmed(behind) == behind;
  return {kind, text.colour, lets_picture_through ? kNoColour : dimmed(behind), text.letter};
}

}  // namespace

std::vector<ScreenCell> cells_of(const Image& frame, const hud::TextGrid& text, Graphics graphics) {
  const glm::ivec2 half(text.cell_pixels().x, text.cell_pixels().y / 2);
  const int first_row_of_blocks = rows_with_pixels(graphics, text.size().y);
  std::vector<ScreenCell> cells(static_cast<std::size_t>(text.size().x) * text.size().y);
  auto cell = cells.begin();
  for (int y = 0; y < text.size().y; ++y) {
    for (int x = 0; x < text.size().x; ++x, ++cell) {
      const hud::TextCell& written = text.at({x, y});
      if (written.colour == 0 && y < first_row_of_blocks) continue;
      const glm::ivec2 corner = glm::ivec2(x, y) * text.cell_pixels();
      const Pixel top = mean_of(frame, corner, half);
      const Pixel bottom = mean_of(frame, corner + glm::ivec2(0, half.y), half);
      *cell = written.colour == 0 ? ScreenCell{ScreenCell::Kind::halves, top, bottom}
                                  : cell_of_text(written, halfway(top, bottom), graphics);
    }
  }
  return cells;
}

}  // namespace softvox::terminal
