#pragma once

#include <vector>

#include "client/input/bindings.h"
#include "client/input/event.h"

namespace softvox::terminal {

/// Works out which keys are down, for a terminal that reports no releases. Times are in milliseconds.
///
/// Such a terminal sends a key once, then nothing for the keyboard's delay, and then sends it again and again until it
/// is released or any other key is pressed. So a key counts as down for a short while after each report. The key for
/// forward stays down through the delay, which is learnt, and while the player jumps, turns or steps aside.
class HeldKeys {
 public:
  /// Returns the events for one report of a key. The bindings count only while the keyboard `steers` the player.
  std::vector<client::Event> press(const client::Key& key, bool with_shift, const client::Bindings& bindings,
                                   bool steers, double now);

  /// Returns the releases that are due.
  std::vector<client::Event> release(double now);

 private:
  struct Held {
    client::Key key;
    double until = 0;
    bool is_certain = false;  ///< It has repeated, so it is not just a tap.
  };

  /// Takes in a report, and returns whether the keyboard made it by repeating.
  bool is_repeat(const client::Key& key, double now);
  Held* find(const client::Key& key);
  void hold(const client::KeyPress& press, double until, std::vector<client::Event>& events);
  void keep_walking(client::Control pressed, const client::Bindings& bindings, double now);

  std::vector<Held> held_;
  client::Key last_key_;
  double last_time_ = 0;
  double last_gap_ = 0;  ///< Between the last two reports, if they were of one key.
  bool is_repeating_ = false;
  double delay_ = 500;  ///< From a press to its first repeat.
};

}  // namespace softvox::terminal
