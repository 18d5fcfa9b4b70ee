#pragma once

#include <string>

#include "base/error.h"
#include "base/vector.h"
#include "client/input/key.h"
#include "hud/text_grid.h"
#include "softvox/raster/pixels.h"

namespace softvox::client {

/// A front end cannot start, because the machine has no display for it.
class NoDisplay : public Error {
 public:
  using Error::Error;
};

/// What the client needs from whatever shows it to the player, a window or a terminal. Input goes the other way: the
/// front end passes it to Client::handle(). All of it is called on one thread.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  /// A steady clock, in milliseconds from any start. The client reads no other.
  virtual double now() const = 0;

  /// Where to draw the next frame. The pixels are valid until present().
  virtual raster::Target begin_frame() = 0;
  virtual void present() = 0;
  /// Where the frame's text goes, if the front end shows real characters. begin_frame() leaves it empty.
  virtual hud::TextGrid* text_grid() { return nullptr; }

  /// How many frames the display shows in a second.
  virtual int refresh_rate() const = 0;
  /// Whether nothing that is drawn can be seen, as in a minimized window or behind a busy link.
  virtual bool is_hidden() const = 0;

  virtual void set_title(const std::string& title) = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;

  /// A captured pointer is hidden and moves without bounds. Returns whether the pointer is now captured.
  virtual bool capture_mouse(bool capture) = 0;
  /// Where the desktop believes the pointer to be, in its own pixels.
  virtual glm::ivec2 desktop_pointer() const = 0;

  /// While the player types, keys also give TextInput events, and an input method may take them.
  virtual void set_typing(bool typing) = 0;

  /// What is printed on a key of the player's own keyboard.
  virtual std::string label_of(const Key& key) const = 0;
};

/// Measures time by a front end's clock.
class Stopwatch {
 public:
  explicit Stopwatch(const FrontEnd& clock) : clock_(clock), start_(clock.now()) {}

  double milliseconds() const { return clock_.now() - start_; }

  /// Returns milliseconds(), and starts again.
  double lap() {
    const double elapsed = milliseconds();
    start_ += elapsed;
    return elapsed;
  }

 private:
  const FrontEnd& clock_;
  double start_;
};

}  // namespace softvox::client
