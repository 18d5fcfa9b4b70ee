// What each cell of the terminal should show for a frame.
#pragma once

#include <vector>

#include "hud/text_grid.h"
#include "terminal/graphics.h"

namespace softvox::terminal {

/// As a cell's background, the terminal's own.
inline constexpr Pixel kNoColour = 0;

struct ScreenCell {
  enum class Kind : std::uint8_t {
    blank,    ///< Nothing is there, or a picture of pixels is.
    halves,   ///< Its upper half has the colour `first`, and its lower half `second`.
    text,     ///< `letter` stands in the colour `first` on `second`.
    tail,     ///< The second column of a wide letter.
    unknown,  ///< Something has been drawn over it.
  };

  Kind kind = Kind::blank;
  Pixel first = kNoColour;
  Pixel second = kNoColour;
  hud::GridLetter letter{};
};

/// Pixels of the frame for each cell when it is shown as blocks. Each half is the mean of four, which calms textures.
inline constexpr glm::ivec2 kBlockCellPixels{2, 4};

/// How many rows at the top get pixels. A sixel picture that reached the last row would scroll the screen.
inline int rows_with_pixels(Graphics graphics, int rows) {
  return graphics == Graphics::kitty ? rows : graphics == Graphics::sixel ? rows - 1 : 0;
}

/// Row by row. `frame` is the picture under `text`.
std::vector<ScreenCell> cells_of(const Image& frame, const hud::TextGrid& text, Graphics graphics);

}  // namespace softvox::terminal
