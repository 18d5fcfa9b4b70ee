#pragma once

#include <optional>
#include <string>

#include "terminal/output/cells.h"

namespace softvox::terminal {

/// Appends a number in decimal. Frames are mostly numbers, and this is several times as fast as a formatting library.
inline void append_number(std::string& out, int number) {
  if (number >= 1000) append_number(out, number / 1000);
  if (number >= 100) out += static_cast<char>('0' + number / 100 % 10);
  if (number >= 10) out += static_cast<char>('0' + number / 10 % 10);
  out += static_cast<char>('0' + number % 10);
}

/// The sequence that moves the cursor to a column and a row, which count from zero.
std::string move_to(const glm::ivec2& place);

/// Writes cells at the cursor in few bytes. Nearly all of a frame's bytes set colours, so it keeps a colour that is set
/// for as long as that is within a tolerance of what is wanted.
class Pen {
 public:
  /// `tolerance` is in 255ths of a channel. The colours that the terminal has set are not known at first.
  Pen(std::string& out, bool has_true_colour, int tolerance)
      : out_(out), has_true_colour_(has_true_colour), squared_tolerance_(tolerance * tolerance) {}

  /// Whether a cell that the terminal shows is good enough for the one that is wanted.
  bool would_keep(const ScreenCell& shown, const ScreenCell& wanted) const;

  /// Returns what the terminal then shows, which would_keep().
  ScreenCell write(const ScreenCell& wanted);

 private:
  ScreenCell write_halves(Pixel top, Pixel bottom);
  ScreenCell write_text(const ScreenCell& wanted);
  /// The nearest colour that the terminal has.
  Pixel showable(Pixel colour) const;
  bool is_near(std::optional<Pixel> shown, Pixel wanted) const;
  bool suits_text(std::optional<Pixel> background, Pixel wanted) const;
  void set_colours(std::optional<Pixel> foreground, Pixel background);
  void append_colour(char layer, Pixel colour);

  std::string& out_;
  bool has_true_colour_;
  int squared_tolerance_;
  std::optional<Pixel> foreground_;
  std::optional<Pixel> background_;
};

}  // namespace softvox::terminal
