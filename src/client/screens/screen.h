#pragma once

#include <cstdint>

#include "client/input/event.h"
#include "hud/canvas.h"

namespace softvox::client {

/// What goes on behind a screen.
enum class Pace : std::uint8_t {
  running,  ///< The game runs.
  paused,   ///< Nothing moves, and a frame is drawn only after an event.
  waiting,  ///< The game stands still while a job runs, and a few frames a second show its progress.
};

/// What stands in front of the world and takes the player's input: the game's own controls, a menu or a progress bar.
/// Positions are in the units of the canvas that draw() gets.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual Pace pace() const = 0;

  /// Whether the recent lines of chat are left out while it is shown.
  virtual bool covers_chat() const { return pace() != Pace::running; }

  /// Lays the screen out for a canvas of this size. It is called before the screen is shown, and before each frame.
  virtual void resize(const glm::ivec2& /*size*/) {}
  virtual void draw(hud::Canvas& canvas) const = 0;

  /// These two are called whenever the screen comes to the top of the stack, and leaves it.
  virtual void on_shown() {}
  virtual void on_hidden() {}

  /// Is called before the game's ticks in each frame, if pace() is `running`.
  virtual void advance(double /*seconds*/) {}

  /// Returns whether the screen has used the key.
  virtual bool on_key(const KeyPress& press) = 0;
  virtual void on_key_release(const Key& /*key*/) {}
  virtual void on_text(std::string_view /*text*/) {}
  virtual void on_motion(const hud::Position& /*position*/, const glm::ivec2& /*counts*/) {}
  virtual void on_button(Button /*button*/, bool /*is_down*/, const hud::Position& /*position*/) {}
  virtual void on_wheel(int /*steps*/) {}
};

}  // namespace softvox::client
