#pragma once

#include "terminal/features.h"
#include "terminal/output/cell_writer.h"

namespace softvox::terminal {

/// How frames are laid on the terminal.
struct Layout {
  Graphics graphics = Graphics::blocks;
  glm::ivec2 cells{0};                        ///< Columns and rows.
  glm::ivec2 cell_pixels = kBlockCellPixels;  ///< Of the frame, for each cell.
  glm::ivec2 screen_pixels{0};                ///< Of the terminal, for each cell. It is set only if has_pixels().

  bool operator==(const Layout&) const = default;
};

/// Turns frames of one layout into bytes for the terminal. Each says only what differs from the frame before.
class ScreenWriter {
 public:
  ScreenWriter(const Layout& layout, const Features& features);

  /// `rate` is the link's, in bytes a millisecond. The first frame clears the screen.
  std::string write(const Image& frame, const hud::TextGrid& text, double rate);

  /// Whether writing the same frame again would add nothing.
  bool is_exact() const { return cells_.is_exact(); }

 private:
  /// From the cell `first` up to `end`.
  struct Area {
    glm::ivec2 first;
    glm::ivec2 end;
  };

  /// Sixel would cover text, and so gets holes. A kitty picture covers only the colour behind text, and takes that on.
  Image with_room_for_text(Image frame, std::span<const ScreenCell> cells) const;
  Image part_of(const Image& frame, const Area& area) const;
  std::vector<Area> changed_tiles(const Image& frame) const;
  void write_kitty(const Image& frame, std::string& out);
  void write_sixel(const Image& frame, std::string& out);

  Layout layout_;
  Features features_;
  CellWriter cells_;
  Image shown_;  ///< The frame that the terminal's pixels show. It is empty at first.
  bool has_cleared_ = false;
};

}  // namespace softvox::terminal
