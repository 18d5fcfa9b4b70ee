#pragma once

#include <vector>

#include "terminal/input/held_keys.h"
#include "terminal/input/reports.h"

namespace softvox::terminal {

/// What a key or a movement of the mouse means at this moment.
struct InputState {
  const client::Bindings& bindings;
  bool is_running = false;
  bool is_typing = false;
  bool reports_releases = false;
  glm::ivec2 places_per_cell{1};  ///< Of the mouse's reports: 1 if they count cells, and else a cell's size in pixels.
  glm::ivec2 frame_pixels_per_cell{1};
};

/// What the player asks of the program itself, with Ctrl+Z and Ctrl+L.
enum class Request : std::uint8_t { none, suspend, redraw };

struct Translation {
  std::vector<client::Event> events{};
  Request request = Request::none;
};

/// Turns what a terminal sends into the client's events. Times are in milliseconds.
class Translator {
 public:
  /// The client should handle the events before the next call, since they may change the state.
  Translation translate(const Sequence& sequence, const InputState& state, double now);

  /// Returns the releases that are due, of keys whose release the terminal does not report.
  std::vector<client::Event> release_keys(double now) { return held_keys_.release(now); }

 private:
  Translation translate_key(const KeyReport& report, const InputState& state, double now);
  std::vector<client::Event> translate_mouse(const MouseReport& report, const InputState& state);

  HeldKeys held_keys_;
  std::vector<client::Key> keys_down_;  ///< As far as the terminal reports releases.
  std::optional<glm::ivec2> pointer_;   ///< In counts.
};

/// What the player has to press for a key. Without the keyboard protocol, others stand in for the modifiers.
std::string label_in_terminal(const client::Key& key, bool reports_releases);

}  // namespace softvox::terminal
