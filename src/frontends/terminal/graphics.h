#pragma once

#include <cstdint>
#include <optional>

namespace softvox::terminal {

/// The ways to show a picture in a terminal.
enum class Graphics : std::uint8_t {
  kitty,       ///< The graphics protocol of kitty, which other terminals have taken up.
  sixel,       ///< DEC's bitmaps.
  blocks,      ///< Characters that are half one colour and half another, in true colour.
  blocks_256,  ///< The same in xterm's 256 colours.
};

inline bool has_pixels(Graphics graphics) { return graphics == Graphics::kitty || graphics == Graphics::sixel; }

/// What the user has chosen. What is not set is found out from the terminal.
struct TerminalOptions {
  std::optional<Graphics> graphics;
  std::optional<double> megabits_per_second;  ///< The most that the game sends.
};

}  // namespace softvox::terminal
