#pragma once

#include <array>

#include "terminal/output/screen_writer.h"

namespace softvox::terminal {

/// Chooses how fine a picture the link can carry: pixels, pixels of twice the size, or blocks. Blocks suit any link,
/// since their colours can be as rough as need be. Times are in milliseconds, and rates in bytes a millisecond.
class Detail {
 public:
  /// A kind of graphics that the user has chosen is never given up for blocks.
  explicit Detail(std::optional<Graphics> chosen) : chosen_(chosen) {}

  Layout layout(const Features& features, const glm::ivec2& cells) const;

  /// Judges a frame of that layout. Returns false if it would take so long that it should not be sent, in which case
  /// the layout has changed.
  bool accepts(const Layout& layout, std::size_t bytes, double rate, double now);

 private:
  static constexpr int kBlocksStep = 2;

  std::optional<Graphics> chosen_;
  int step_ = 0;
  std::array<double, kBlocksStep> too_many_bytes_{};  ///< Of the frame for which each step was given up.
  double slow_milliseconds_ = 0;                      ///< Taken by slow frames in a row.
  double patience_ = 1000;                            ///< It doubles with each step down, so that steps become rare.
  double last_change_ = 0;
};

}  // namespace softvox::terminal
