// The keys and the mouse, as terminals report them: in xterm's way, or by kitty's keyboard protocol.
#pragma once

#include "client/input/event.h"
#include "terminal/input/sequences.h"

namespace softvox::terminal {

struct KeyReport {
  /// Only the keyboard protocol tells repeats from presses, or reports releases.
  enum class Action : std::uint8_t { press, repeat, release };

  client::Key key;     ///< None if the client has no name for it.
  std::string text{};  ///< What it types.
  Action action = Action::press;
  bool with_shift = false;
  bool with_control = false;
};

std::optional<KeyReport> key_report_of(const Sequence& sequence);

struct MouseReport {
  glm::ivec2 place{0};                     ///< From zero: a cell, or a pixel if the terminal was asked for those.
  std::optional<client::Button> button{};  ///< The one that went down or up, if any did.
  bool is_down = false;
  int wheel_steps = 0;
};

std::optional<MouseReport> mouse_report_of(const Sequence& sequence);

}  // namespace softvox::terminal
