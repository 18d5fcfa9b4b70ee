// Rectangles and text, laid out in HUD units and collected as sprites.
#pragma once

#include <string_view>
#include <vector>

#include "base/texture_pack.h"
#include "base/vector.h"
#include "softvox/raster/overlay.h"

namespace softvox::hud {

/// In HUD units, from the frame's top left corner.
using Spot = glm::ivec2;

/// In HUD units.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool contains(const Spot& spot) const { return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom(); }
  Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

inline constexpr int kLetterSide = 8;
inline constexpr int kLineHeight = 10;
/// Between the frame's edge and what stands at it.
inline constexpr int kMargin = 2;

/// Pixels to a HUD unit, unless the user sets a scale.
inline int default_unit(int frame_height) { return glm::max(1, frame_height / 480); }

/// Appends to a list of sprites, which point into the pack: both must outlive it. It allocates only when the list
/// outgrows its capacity.
///
/// Text is UTF-8, one line, and has a shadow.
class Canvas {
 public:
  /// `frame` is in pixels, and `unit` in pixels to a HUD unit.
  Canvas(std::vector<raster::Sprite>& sprites, const TexturePack& pack, const glm::ivec2& frame, int unit)
      : sprites_(sprites), pack_(pack), frame_(frame), unit_(unit) {}
  Canvas(std::vector<raster::Sprite>& sprites, const TexturePack& pack, const glm::ivec2& frame)
      : Canvas(sprites, pack, frame, default_unit(frame.y)) {}

  const TexturePack& pack() const { return pack_; }
  int unit() const { return unit_; }
  /// In whole HUD units.
  glm::ivec2 size() const { return frame_ / unit_; }

  /// In pixels, not units.
  void add(const raster::Sprite& sprite) { sprites_.push_back(sprite); }

  void fill(const Rect& rect, Pixel colour);
  void fill_frame(Pixel colour) { add(raster::Sprite::rectangle(0, 0, frame_.x, frame_.y, colour)); }
  /// The outermost units of `rect`.
  void outline(const Rect& rect, Pixel colour);

  /// Draws every character as it is, so it is the one for file names and all else that users write.
  void text(const Spot& at, std::string_view text, Pixel colour = raster::kWhite);
  /// Starts white. `&` and a hex digit draw nothing and set the colour.
  void coded_text(const Spot& at, std::string_view text);
  /// As text(), in the middle of `rect`, and cut short with ".." if it is wider.
  void centred_text(const Rect& rect, std::string_view text, Pixel colour = raster::kWhite);

  /// How far text() moves the pen.
  int width_of(std::string_view text) const;
  /// The longest start of `text` that is no wider than `width`.
  std::string_view start_that_fits(std::string_view text, int width) const;
  /// Removes from the front of `text` a line no wider than `width`, broken between words where it can be.
  std::string_view take_line(std::string_view& text, int width) const;

 private:
  void shadowed_line(const Spot& at, std::string_view text, Pixel colour, bool coded);

  std::vector<raster::Sprite>& sprites_;
  const TexturePack& pack_;
  glm::ivec2 frame_;
  int unit_;
};

}  // namespace softvox::hud
