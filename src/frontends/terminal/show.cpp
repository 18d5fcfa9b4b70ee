#include "terminal/show.h"

#include <algorithm>

#include "image/compare.h"
#include "image/thumbnail.h"
#include "terminal/connection.h"
#include "terminal/output/kitty.h"
#include "terminal/output/pen.h"
#include "terminal/output/sixel.h"

namespace softvox::terminal {
namespace {

/// Shows through a transparent picture, and between pictures.
constexpr Pixel kMatColour = make_pixel(48, 48, 48);

glm::ivec2 size_of(const Image& picture) { return {picture.width, picture.height}; }

/// The least whole number by which `size` has to be divided to fit in `room`.
int divisor_to_fit(const glm::ivec2& size, const glm::ivec2& room) {
  const glm::ivec2 divisors = (size + room - 1) / room;
  return std::max({divisors.x, divisors.y, 1});
}

/// Shrinks a picture by `divisor`, and lays it over `sheet` from the column `left` on.
void lay_on(Image& sheet, int left, const Image& picture, int divisor) {
  if (picture.pixels.empty()) return;
  const Image shrunk = shrunk_by(picture, divisor);
  for (int y = 0; y < shrunk.height; ++y) {
    for (int x = 0; x < shrunk.width; ++x) {
      const Pixel pixel = shrunk.at(x, y);
      const auto mix = [&](auto channel_of) {
        return (channel_of(pixel) * alpha_of(pixel) + channel_of(kMatColour) * (255 - alpha_of(pixel))) / 255;
      };
      sheet.at(left + x, y) = make_pixel(mix(red_of), mix(green_of), mix(blue_of));
    }
  }
}

std::string lines_of_blocks(const Image& picture, bool has_true_colour) {
  std::string out;
  for (int y = 0; y < picture.height; y += 2) {
    Pen pen(out, has_true_colour, 0);
    for (int x = 0; x < picture.width; ++x)
      pen.write({ScreenCell::Kind::halves, picture.at(x, y), picture.at(x, std::min(y + 1, picture.height - 1))});
    out += "\x1b[m\n";
  }
  return out;
}

}  // namespace

PictureViewer PictureViewer::for_standard_output(std::optional<Graphics> chosen) {
  // The farewell wipes out whatever a terminal has printed of the questions.
  const Features features =
      owns_terminal() ? Connection("", "\r\x1b[K").features() : Features(Environment::of_this_process());
  return {features, chosen.value_or(features.best_graphics()), terminal_cells()};
}

PictureViewer::PictureViewer(const Features& features, Graphics graphics, const glm::ivec2& cells)
    : features_(features), graphics_(graphics) {
  constexpr int kRowsForThePrompt = 2;
  const glm::ivec2 free_cells = glm::max(cells - glm::ivec2(0, kRowsForThePrompt), 1);
  room_ = free_cells * (has_pixels(graphics) ? features.cell_pixels.value_or(kUsualCellPixels) : glm::ivec2(1, 2));
  if (graphics == Graphics::sixel) room_ = glm::min(room_, features.largest_sixel);
}

std::string PictureViewer::show(const Image& picture) const {
  const int divisor = divisor_to_fit(size_of(picture), room_);
  const glm::ivec2 size = (size_of(picture) + divisor - 1) / divisor;
  Image sheet(size.x, size.y);
  lay_on(sheet, 0, picture, divisor);
  return encode(sheet);
}

std::string PictureViewer::show_difference(const Image& first, const Image& second, const Image& difference) const {
  const int gap = has_pixels(graphics_) ? 4 : 1;
  const glm::ivec2 largest = glm::max(size_of(first), size_of(second));
  const int divisor = divisor_to_fit(largest, {std::max((room_.x - 2 * gap) / 3, 1), room_.y});
  const glm::ivec2 size = (largest + divisor - 1) / divisor;
  Image sheet(3 * size.x + 2 * gap, size.y, kMatColour);
  const int last = 2 * (size.x + gap);
  lay_on(sheet, 0, first, divisor);
  lay_on(sheet, size.x + gap, second, divisor);
  lay_on(sheet, last, difference, divisor);
  for (int y = 0; y < difference.height; ++y)
    for (int x = 0; x < difference.width; ++x)
      if (difference.at(x, y) == kDifferingMark) sheet.at(last + x / divisor, y / divisor) = kDifferingMark;
  return encode(sheet);
}

std::string PictureViewer::encode(const Image& picture) const {
  if (!has_pixels(graphics_)) return lines_of_blocks(picture, graphics_ == Graphics::blocks);
  if (graphics_ == Graphics::kitty) return kitty_picture(picture) + '\n';
  return sixel_picture(picture, size_of(picture), features_.sixel_colours) + '\n';
}

}  // namespace softvox::terminal
