#pragma once

#include <span>
#include <string>

#include "terminal/output/cells.h"

namespace softvox::terminal {

/// How far the screen may be from what is wanted. The default is exact.
struct Roughness {
  int tolerance = 0;  ///< For a Pen.
  float price = 0;    ///< For join_into_runs(), unless it is zero.
};

/// Knows what each cell of the terminal shows, and writes only those that should show something else.
class CellWriter {
 public:
  /// The screen starts blank.
  CellWriter(const glm::ivec2& size, bool has_true_colour)
      : columns_(size.x), has_true_colour_(has_true_colour), shown_(static_cast<std::size_t>(size.x) * size.y) {}

  /// Brings the whole screen as near to `wanted` as a link of that many bytes a millisecond allows in one frame. What
  /// is left of the frame's time goes into coming nearer still, so a picture that stands still ends up exact.
  void write_for_rate(std::span<const ScreenCell> wanted, double rate, std::string& out);
  /// Whether the last call left the screen exact.
  bool is_exact() const { return quality_ == 0; }

  /// Writes the cells that are too far off. Returns false if it stopped at `limit` bytes in `out`.
  bool write(std::span<const ScreenCell> wanted, const Roughness& roughness, std::size_t limit, std::string& out);

  /// A picture has been drawn from the cell `first` up to `end`, and may have wiped out the text there.
  void forget_text(const glm::ivec2& first, const glm::ivec2& end);

 private:
  int columns_;
  bool has_true_colour_;
  std::vector<ScreenCell> shown_;
  std::size_t quality_ = 0;  ///< The step that the whole screen has reached. The first is the best.
};

}  // namespace softvox::terminal
