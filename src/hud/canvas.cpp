#include "hud/canvas.h"

#include <algorithm>

#include "hud/colour_codes.h"
#include "hud/letters.h"

namespace softvox::hud {
namespace {

constexpr int kLettersPerRow = 16;
constexpr std::string_view kCutMark = "..";

Pixel shadow_of(Pixel colour) {
  return make_pixel(red_of(colour) / 4, green_of(colour) / 4, blue_of(colour) / 4, alpha_of(colour));
}

/// The runs between two bytes of their joined text.
ColouredText part_of(const ColouredText& runs, std::size_t first, std::size_t end) {
  ColouredText part;
  for (std::size_t start = 0; const TextRun& run : runs) {
    const std::size_t from = std::max(first, start);
    const std::size_t to = std::min(end, start + run.text.size());
    if (from < to) part.push_back({run.text.substr(from - start, to - from), run.colour});
    start += run.text.size();
  }
  return part;
}

/// The corner between cells that is nearest to a position. A rectangle so covers the cells whose centres it holds.
glm::ivec2 nearest_corner(const Position& position) {
  return glm::ivec2(glm::floor(glm::dvec2(position + (kCellUnits - 1) / 2) / glm::dvec2(kCellUnits)));
}

/// The cell of a letter whose top left corner is at `pen`.
glm::ivec2 cell_of_letter(const Position& pen) { return nearest_corner(pen - Position(0, top_of_text(kLineHeight))); }

}  // namespace

void Canvas::add(raster::Sprite sprite) {
  if (grid_ != nullptr) {
    const glm::vec2 scale = glm::vec2(grid_->cell_pixels()) / glm::vec2(kCellUnits);
    for (raster::Vec2* point : {&sprite.corner, &sprite.across, &sprite.down})
      *point = {point->x * scale.x, point->y * scale.y};
  }
  sprites_.push_back(sprite);
}

void Canvas::fill(const Rect& rect, Pixel colour) {
  if (rect.width <= 0 || rect.height <= 0) return;
  if (grid_ == nullptr)
    return add(
        raster::Sprite::rectangle(rect.x * unit_, rect.y * unit_, rect.width * unit_, rect.height * unit_, colour));

  const glm::ivec2 pixels = grid_->cell_pixels();
  const Position start(rect.x, rect.y);
  const Position end(rect.right(), rect.bottom());
  // A panel takes whole cells and hides the text under it. A line or a bar keeps its place, and at least one pixel.
  const bool is_panel = rect.width >= kCellUnits.x && rect.height >= kCellUnits.y;
  if (is_panel) grid_->erase(nearest_corner(start), nearest_corner(end));
  const glm::ivec2 first = is_panel ? nearest_corner(start) * pixels : start * pixels / kCellUnits;
  const glm::ivec2 size = glm::max((is_panel ? nearest_corner(end) * pixels : end * pixels / kCellUnits) - first, 1);
  sprites_.push_back(raster::Sprite::rectangle(first.x, first.y, size.x, size.y, colour));
}

void Canvas::fill_frame(Pixel colour) {
  if (grid_ != nullptr) grid_->erase({0, 0}, grid_->size());
  add(raster::Sprite::rectangle(0, 0, frame_.x, frame_.y, colour));
}

void Canvas::outline(const Rect& rect, Pixel colour) {
  constexpr int kWashAlpha = 32;
  if (grid_ != nullptr) return fill(rect, make_pixel(red_of(colour), green_of(colour), blue_of(colour), kWashAlpha));
  for (const int y : {rect.y, rect.bottom() - 1}) fill({rect.x, y, rect.width, 1}, colour);
  for (const int x : {rect.x, rect.right() - 1}) fill({x, rect.y + 1, 1, rect.height - 2}, colour);
}

void Canvas::picture(const Rect& rect, const Image& image) {
  if (image.pixels.empty()) return;
  add(raster::Sprite::rectangle(rect.x * unit_, rect.y * unit_, rect.width * unit_, rect.height * unit_, raster::kWhite,
                                {image.pixels.data(), image.width, image.height, image.width}));
}

void Canvas::text(const Position& at, std::string_view text, Pixel colour) { draw_line(at, text, colour, false); }

void Canvas::text(Position at, const ColouredText& runs, Pixel colour) {
  for (const TextRun& run : runs) {
    text(at, run.text, run.colour.value_or(colour));
    at.x += width_of(run.text);
  }
}

void Canvas::coded_text(const Position& at, std::string_view text) { draw_line(at, text, raster::kWhite, true); }

void Canvas::cursor(const Position& at, Pixel colour) {
  if (grid_ != nullptr) return grid_->put_cursor(cell_of_letter(at), colour);
  fill({at.x - 1, at.y - 1, 1, kLineHeight}, colour);
}

void Canvas::centred_text(const Rect& rect, std::string_view text, Pixel colour) {
  const std::string_view mark = width_of(text) > rect.width ? kCutMark : "";
  const std::string_view shown = start_that_fits(text, rect.width - width_of(mark));
  const Position at(rect.x + (rect.width - width_of(shown) - width_of(mark)) / 2,
                    rect.y + (rect.height - kLetterSide) / 2);
  this->text(at, shown, colour);
  this->text(at + Position(width_of(shown), 0), mark, colour);
}

int Canvas::take_width(std::string_view& text) const {
  return grid_ != nullptr ? take_grid_letter(text).columns * kCellUnits.x : pack_.advances[take_letter(text)];
}

int Canvas::width_of(std::string_view text) const {
  int width = 0;
  while (!text.empty()) width += take_width(text);
  return width;
}

std::string_view Canvas::start_that_fits(std::string_view text, int width) const {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
    width -= take_width(rest);
    if (width < 0) break;
  }
  return text.substr(0, length);
}

std::string_view Canvas::take_line(std::string_view& text, int width) const {
  std::string_view line = start_that_fits(text, width);
  if (line.empty()) line = text;  // Not even a letter fits: overflow, so that the caller's loop ends.
  if (line.size() < text.size()) {
    const std::size_t space = text.rfind(' ', line.size());
    const std::string_view word = text.substr(space + 1, text.find(' ', space + 1) - (space + 1));  // npos + 1 is 0.
    const std::size_t after_slash = line.find_last_of("/\\") + 1;
    const bool breaks_path = after_slash > space + 2 && width_of(word) > width;
    line = line.substr(0, breaks_path ? after_slash : space);
  }
  text.remove_prefix(line.size());
  if (text.starts_with(' ')) text.remove_prefix(1);
  return line;
}

std::vector<ColouredText> Canvas::lines_of(const ColouredText& runs, int width) const {
  const std::string letters = without_colours(runs);
  std::vector<ColouredText> lines;
  for (std::string_view rest = letters; !rest.empty();) {
    const std::size_t start = letters.size() - rest.size();
    lines.push_back(part_of(runs, start, start + take_line(rest, width).size()));
  }
  return lines;
}

void Canvas::draw_line(const Position& at, std::string_view text, Pixel colour, bool coded) {
  grid_ != nullptr ? put_letters(at, text, colour, coded) : add_letter_sprites(at, text, colour, coded);
}

void Canvas::put_letters(const Position& at, std::string_view text, Pixel colour, bool coded) {
  for (glm::ivec2 place = cell_of_letter(at); !text.empty();) {
    if (const auto code = coded ? take_colour_code(text) : std::nullopt) {
      colour = *code;
      continue;
    }
    const GridLetter letter = take_grid_letter(text);
    grid_->put(place, letter, colour);
    place.x += letter.columns;
  }
}

void Canvas::add_letter_sprites(const Position& at, std::string_view text, Pixel colour, bool coded) {
  const Image& font = pack_.font;
  const raster::Texture sheet{font.pixels.data(), font.width, font.height, font.width};
  const int cell = font.width / kLettersPerRow;
  for (const bool shadow : {true, false}) {
    Position pen = at + Position(shadow ? 1 : 0);
    Pixel ink = colour;
    for (std::string_view rest = text; !rest.empty();) {
      if (const auto code = coded ? take_colour_code(rest) : std::nullopt) {
        ink = *code;
        continue;
      }
      const int letter = take_letter(rest);
      if (letter != ' ') {
        add(raster::Sprite::rectangle(
            pen.x * unit_, pen.y * unit_, kLetterSide * unit_, kLetterSide * unit_, shadow ? shadow_of(ink) : ink,
            sheet.part(letter % kLettersPerRow * cell, letter / kLettersPerRow * cell, cell, cell)));
      }
      pen.x += pack_.advances[letter];
    }
  }
}

}  // namespace softvox::hud
