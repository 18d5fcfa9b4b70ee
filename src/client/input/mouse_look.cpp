#include "client/input/mouse_look.h"

#include <cstdlib>
#include <utility>

namespace softvox::client {
namespace {

/// A hand that clicks moves the mouse by up to this many counts.
constexpr int kClickSlack = 4;
/// Longer than a hand waits between pressing and starting to drag.
constexpr double kSecondsToHold = 0.5;
/// Less motion than this proves nothing either way.
constexpr int kFewestCountsToJudge = 48;
/// A tablet reports more counts than this for each pixel that the pointer moves, and no real mouse does.
constexpr int kCountsPerPixelOfTablet = 12;

int counts_in(const glm::ivec2& motion) { return std::abs(motion.x) + std::abs(motion.y); }

bool far_exceeds(int counts, int pixels) {
  return pixels != 0 && std::abs(counts) >= glm::max(kFewestCountsToJudge, kCountsPerPixelOfTablet * std::abs(pixels));
}

}  // namespace

void MouseLook::restart(const glm::ivec2& pointer) {
  drop_next_ = !drags();
  pointer_ = pointer;
  motion_ = {0, 0};
  pressed_ = false;
}

void MouseLook::move(const glm::ivec2& by) {
  if (std::exchange(drop_next_, false) || (drags() && !pressed_)) return;
  motion_ += by;
  last_report_ = by;
  dragged_ += counts_in(by);
}

glm::ivec2 MouseLook::take_motion(const glm::ivec2& pointer) {
  if (drags() && dragged_ <= kClickSlack) return {0, 0};
  const glm::ivec2 motion = std::exchange(motion_, {0, 0});
  const glm::ivec2 travel = pointer - std::exchange(pointer_, pointer);
  if (mode_ != MouseMode::automatic || drags() || motion == glm::ivec2(0)) return motion;

  const bool is_position = last_report_ == pointer && counts_in(pointer) >= kFewestCountsToJudge;
  if (is_position || far_exceeds(motion.x, travel.x) || far_exceeds(motion.y, travel.y)) {
    ++strikes_;
    // A real mouse looks like this once, when the pointer runs into the window's edge, and must lose no motion.
    return std::exchange(trusted_, false) ? motion : glm::ivec2(0);
  }
  if (counts_in(motion) < kCountsPerPixelOfTablet * counts_in(travel)) {
    strikes_ = 0;
    trusted_ = true;
  }
  return motion;
}

bool MouseLook::press() {
  if (!drags()) return true;
  pressed_ = true;
  dragged_ = 0;
  seconds_still_ = 0;
  motion_ = {0, 0};
  return false;
}

bool MouseLook::release() {
  return std::exchange(pressed_, false) && dragged_ <= kClickSlack && seconds_still_ < kSecondsToHold;
}

bool MouseLook::becomes_held(double seconds) {
  if (!pressed_ || dragged_ > kClickSlack || seconds_still_ >= kSecondsToHold) return false;
  seconds_still_ += seconds;
  return seconds_still_ >= kSecondsToHold;
}

}  // namespace softvox::client
