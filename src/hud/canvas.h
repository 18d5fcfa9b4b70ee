// Rectangles and text, laid out in HUD units and collected as sprites, or as sprites and a grid of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/coloured_text.h"
#include "base/texture_pack.h"
#include "base/vector.h"
#include "hud/text_grid.h"
#include "softvox/raster/overlay.h"

namespace softvox::hud {

/// A place on the screen, in HUD units from the frame's top left corner.
using Position = glm::ivec2;

/// In HUD units.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool contains(const Position& position) const {
    return position.x >= x && position.x < right() && position.y >= y && position.y < bottom();
  }
  Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

inline constexpr int kLetterSide = 8;
inline constexpr int kLineHeight = 10;
/// The gap that is left between the frame's edge and anything that is drawn near it.
inline constexpr int kMargin = 2;

/// The size of one cell of a TextGrid, so that 80 by 24 cells have all the room that the layouts need.
inline constexpr glm::ivec2 kCellUnits{5, kLineHeight};

/// How far below the top of a row of that height its letters start.
inline constexpr int top_of_text(int row_height) { return (row_height - kLetterSide + 1) / 2; }

/// Pixels to a HUD unit, unless the user sets a scale.
inline int default_unit(int frame_height) { return glm::max(1, frame_height / 480); }

/// Turns shapes and text into sprites, which it appends to a list. The sprites point into the texture pack, so both the
/// list and the pack must outlive the canvas. It allocates only when the list outgrows its capacity.
///
/// All text on the screen goes through here. Each call draws one line of UTF-8: as sprites of the pack's font
/// with a drop shadow or, for a terminal, as characters in a TextGrid. A screen that measures with width_of() and
/// spaces its lines by kLineHeight or row_height() suits both.
class Canvas {
 public:
  /// `frame` is in pixels, and `unit` in pixels to a HUD unit.
  Canvas(std::vector<raster::Sprite>& sprites, const TexturePack& pack, const glm::ivec2& frame, int unit)
      : sprites_(sprites), pack_(pack), frame_(frame), unit_(unit) {}
  Canvas(std::vector<raster::Sprite>& sprites, const TexturePack& pack, const glm::ivec2& frame)
      : Canvas(sprites, pack, frame, default_unit(frame.y)) {}
  /// Text goes to `grid`, and the sprites are for the frame under it.
  Canvas(std::vector<raster::Sprite>& sprites, const TexturePack& pack, TextGrid& grid)
      : sprites_(sprites), pack_(pack), frame_(grid.size() * kCellUnits), unit_(1), grid_(&grid) {}

  const TexturePack& pack() const { return pack_; }
  int unit() const { return unit_; }
  /// In whole HUD units.
  glm::ivec2 size() const { return frame_ / unit_; }

  /// Null if text is drawn as sprites.
  const TextGrid* grid() const { return grid_; }
  /// The height of a row that holds one line of text: `padded`, or in a grid just that of the line.
  int row_height(int padded) const { return grid_ != nullptr ? kLineHeight : padded; }

  /// Unlike all else here, a sprite is measured in units times unit().
  void add(raster::Sprite sprite);

  void fill(const Rect& rect, Pixel colour);
  void fill_frame(Pixel colour);
  /// Draws a border, one unit wide, just inside `rect`. A grid has no room for that, and gets a wash of the colour.
  void outline(const Rect& rect, Pixel colour);
  /// Stretches an image over `rect`. The image must outlive the sprites.
  void picture(const Rect& rect, const Image& image);

  /// Draws every character as it is. Use it for file names and all else that users write.
  void text(const Position& at, std::string_view text, Pixel colour = raster::kWhite);
  /// `colour` is for the runs that have none of their own.
  void text(Position at, const ColouredText& runs, Pixel colour = raster::kWhite);
  /// The text starts white. A `&` followed by a hex digit is not drawn, and sets the colour of what follows.
  void coded_text(const Position& at, std::string_view text);
  /// As text(), in the middle of `rect`, and cut short with ".." if it is wider.
  void centred_text(const Rect& rect, std::string_view text, Pixel colour = raster::kWhite);

  /// Marks the place before the letter that text() has drawn at `at`.
  void cursor(const Position& at, Pixel colour);

  /// Removes the first letter from `text`, which is not empty, and returns its width.
  int take_width(std::string_view& text) const;
  /// The width of the line that text() would draw.
  int width_of(std::string_view text) const;
  int width_of(const ColouredText& runs) const { return width_of(without_colours(runs)); }
  /// The longest start of `text` that is no wider than `width`.
  std::string_view start_that_fits(std::string_view text, int width) const;
  /// Removes from the front of `text` a line no wider than `width`, broken between words. A word that is too long
  /// for a whole line, as a path may be, is broken after a slash if it has one.
  std::string_view take_line(std::string_view& text, int width) const;
  /// Breaks coloured text into the lines that take_line() would make of its letters.
  std::vector<ColouredText> lines_of(const ColouredText& runs, int width) const;

 private:
  void draw_line(const Position& at, std::string_view text, Pixel colour, bool coded);
  void put_letters(const Position& at, std::string_view text, Pixel colour, bool coded);
  void add_letter_sprites(const Position& at, std::string_view text, Pixel colour, bool coded);

  std::vector<raster::Sprite>& sprites_;
  const TexturePack& pack_;
  glm::ivec2 frame_;
  int unit_;
  TextGrid* grid_ = nullptr;
};

}  // namespace softvox::hud
