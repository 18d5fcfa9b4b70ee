// The game as a player meets it: screens, controls, settings and saves. It knows no window system and reads no clock
// of its own, so any front end can run it, and so can a test.
#pragma once

#include "client/context.h"
#include "client/input/event.h"

namespace softvox::client {

/// A front end runs it with this loop:
///
///     while (!client.has_ended()) {
///       // Wait for frame_milliseconds(), or for an event if is_idle().
///       for (const Event& event : new_events) client.handle(event);
///       client.run_frame();
///     }
class Client {
 public:
  /// Starts to open the first world. This and run_frame() throw an Error if the game cannot go on.
  Client(PlayOptions options, Preferences preferences, FrontEnd& front_end);

  /// Unless the game has ended, it is saved first. So no exception from a frame loses the player's work.
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  void handle(const Event& event);

  /// Moves the game on to the front end's present time, and draws it if anything may have changed.
  void run_frame();

  bool has_ended() const { return context_.worlds.has_left(); }

  /// The time from one frame to the next.
  double frame_milliseconds() const { return context_.display.frame_milliseconds(); }

  /// Whether nothing moves, so that frames may be far apart until the next event.
  bool is_idle() const;

  /// Saves on this thread, without drawing or asking. It is for a front end that can no longer run frames.
  void save_before_exit();

  Context& context() { return context_; }

 private:
  void hear_company(double seconds);
  void on(const KeyPress& press);
  void on(const KeyRelease& release);
  void on(const TextInput& input);
  void on(const PointerMotion& motion);
  void on(const ButtonChange& change);
  void on(const WheelTurn& turn);
  void on(const FileDrop& drop);
  void on(const FocusLoss& loss);
  static void on(const Exposure& /*exposure*/) {}
  void on(const QuitRequest& request);

  Context context_;
  Stopwatch since_last_frame_;
  bool was_running_ = false;  ///< Whether the game ran at the end of the last frame.
  bool needs_redraw_ = true;
};

}  // namespace softvox::client
