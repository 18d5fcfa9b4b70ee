#pragma once

#include "base/vector.h"
#include "client/settings/settings.h"

namespace softvox::client {

/// Decides which of the mouse's motion turns the view.
///
/// A captured mouse should report how far it moved. In virtual machines and remote desktops it often reports where it
/// is, or its motion in a tablet's far finer units, and the view would spin. The desktop's own pointer gives that away:
/// it travels nothing like as far. Then the view is turned by dragging, which needs only positions.
class MouseLook {
 public:
  void set_mode(MouseMode mode) { mode_ = mode; }
  bool drags() const { return mode_ == MouseMode::drag || (mode_ == MouseMode::automatic && is_absolute()); }

  /// Call this whenever play starts or resumes. The first motion after a capture is the pointer's jump, and is dropped.
  void restart(const glm::ivec2& pointer);

  /// Takes in one report of motion, in the mouse's counts.
  void move(const glm::ivec2& by);

  /// The motion since the last call that should turn the view. `pointer` is the desktop pointer's place now.
  glm::ivec2 take_motion(const glm::ivec2& pointer);

  /// Both return whether it is a click: a press while the pointer is captured, or a release that does not end a drag.
  bool press();
  bool release();

  /// Lets time pass. Returns true at the moment when a press has stayed still for so long that it is no drag and no
  /// click, but a button that is held.
  bool becomes_held(double seconds);

 private:
  static constexpr int kStrikesToAbsolute = 3;

  bool is_absolute() const { return strikes_ >= kStrikesToAbsolute; }

  MouseMode mode_ = MouseMode::automatic;
  bool drop_next_ = false;
  glm::ivec2 motion_{0};
  glm::ivec2 last_report_{0};
  glm::ivec2 pointer_{0};
  int strikes_ = 0;       ///< How many times in a row the motion has disagreed with the pointer.
  bool trusted_ = false;  ///< The last time that the two could be compared, they agreed.
  bool pressed_ = false;
  int dragged_ = 0;           ///< Counts since the press.
  double seconds_still_ = 0;  ///< From the press until it was dragged.
};

}  // namespace softvox::client
