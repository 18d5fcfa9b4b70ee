#include "terminal/detail.h"

#include <cmath>

namespace softvox::terminal {
namespace {

/// A larger frame would slow the terminal down, and look little better.
constexpr double kMostFramePixels = 500'000;

/// The picture gets finer again once the link could carry a finer frame in this time.
constexpr double kQuickFrameMilliseconds = 60;
constexpr double kSlowFrameMilliseconds = 120;
/// The picture gets rougher if one frame takes longer than this, or if slow frames in a row take twice as long
/// together.
constexpr double kLongestFrameMilliseconds = 400;

}  // namespace

Layout Detail::layout(const Features& features, const glm::ivec2& cells) const {
  const Graphics graphics = chosen_.value_or(step_ == kBlocksStep ? features.best_blocks() : features.best_graphics());
  if (!has_pixels(graphics)) return {graphics, cells};
  const glm::ivec2 screen_pixels = features.cell_pixels.value_or(kUsualCellPixels);
  const glm::dvec2 screen(cells * screen_pixels);
  const int divisor = static_cast<int>(std::ceil(std::sqrt(screen.x * screen.y / kMostFramePixels))) << step_;
  const glm::ivec2 fewest = glm::min(kBlockCellPixels, screen_pixels);
  return {graphics, cells, glm::max((screen_pixels + divisor / 2) / divisor, fewest), screen_pixels};
}

bool Detail::accepts(const Layout& layout, std::size_t bytes, double rate, double now) {
  const double milliseconds = static_cast<double>(bytes) / rate;
  slow_milliseconds_ = milliseconds > kSlowFrameMilliseconds ? slow_milliseconds_ + milliseconds : 0;
  const bool is_too_slow =
      milliseconds > kLongestFrameMilliseconds || slow_milliseconds_ > 2 * kLongestFrameMilliseconds;
  if (has_pixels(layout.graphics) && is_too_slow && step_ < kBlocksStep) {
    too_many_bytes_[step_++] = static_cast<double>(bytes);
    slow_milliseconds_ = 0;
    patience_ *= 2;
    last_change_ = now;
    return false;
  }
  if (step_ > 0 && now - last_change_ > patience_ && too_many_bytes_[step_ - 1] / rate < kQuickFrameMilliseconds) {
    --step_;
    last_change_ = now;
  }
  return true;
}

}  // namespace softvox::terminal
