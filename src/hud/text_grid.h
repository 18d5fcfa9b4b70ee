// The text of a frame, for a front end that shows real characters in place of the font's sprites.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/image.h"
#include "base/vector.h"

namespace softvox::hud {

/// A character as a terminal shows it. It is never a control character, so it is safe to send.
struct GridLetter {
  char32_t code = 0;  ///< Zero where there is none, and in the second column of a wide letter.
  char32_t mark = 0;  ///< An accent or the like that combines with it, or zero.
  int columns = 0;    ///< 1, or 2 for a wide letter.

  bool operator==(const GridLetter&) const = default;
};

/// Removes one letter with its marks from the front of `text`, which is not empty. Control characters, invisible ones
/// and bytes that are not UTF-8 become '?'.
GridLetter take_grid_letter(std::string_view& text);

struct TextCell {
  GridLetter letter;
  Pixel colour = 0;  ///< Zero where there is no text, and the picture shows.
  bool has_cursor = false;
};

/// Columns and rows of text that lie over a frame. What falls outside them is dropped.
class TextGrid {
 public:
  TextGrid() = default;
  /// Each cell covers `cell_pixels` of the frame.
  TextGrid(const glm::ivec2& size, const glm::ivec2& cell_pixels)
      : size_(size), cell_pixels_(cell_pixels), cells_(static_cast<std::size_t>(size.x) * size.y) {}

  const glm::ivec2& size() const { return size_; }
  const glm::ivec2& cell_pixels() const { return cell_pixels_; }
  const TextCell& at(const glm::ivec2& place) const { return cells_[place.y * size_.x + place.x]; }

  void put(const glm::ivec2& place, const GridLetter& letter, Pixel colour);
  void put_cursor(const glm::ivec2& place, Pixel colour);
  /// Removes the text from `first` up to `end`, and all of a wide letter that is partly there.
  void erase(const glm::ivec2& first, const glm::ivec2& end);

 private:
  bool contains(const glm::ivec2& place) const;
  TextCell& cell(const glm::ivec2& place) { return cells_[place.y * size_.x + place.x]; }

  glm::ivec2 size_{0};
  glm::ivec2 cell_pixels_{1};
  std::vector<TextCell> cells_;
};

}  // namespace softvox::hud
