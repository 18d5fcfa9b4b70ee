#include "terminal/input/held_keys.h"

#include <algorithm>
#include <utility>

namespace softvox::terminal {
namespace {

using client::Control;

/// Longer than the gap between repeats at the slowest usual rate, which is 12 a second.
constexpr double kTapMilliseconds = 100;
/// A link delivers repeats unevenly, by up to this much.
constexpr double kJitterMilliseconds = 50;
/// About one block's walk.
constexpr double kStepMilliseconds = 220;
constexpr double kShortestDelay = 150;
constexpr double kLongestDelay = 1000;

bool walks(Control control) { return control <= Control::right; }

bool goes_with_walking(Control control) {
  return control == Control::left || control == Control::right || control == Control::jump ||
         control == Control::down || (control >= Control::look_left && control <= Control::look_down);
}

}  // namespace

std::vector<client::Event> HeldKeys::press(const client::Key& key, bool with_shift, const client::Bindings& bindings,
                                           bool steers, double now) {
  const bool repeats = is_repeat(key, now);
  double duration = kTapMilliseconds;
  bool sprints = false;
  if (const std::optional<Control> control = steers ? bindings.control_of(key) : std::optional<Control>()) {
    keep_walking(*control, bindings, now);
    if (walks(*control)) duration = *control == Control::forward ? delay_ + kJitterMilliseconds : kStepMilliseconds;
    // The terminal cannot report a modifier by itself, so a capital letter sprints.
    sprints = walks(*control) && with_shift;
  }
  if (repeats) duration = kTapMilliseconds + kJitterMilliseconds;

  std::vector<client::Event> events = release(now);
  hold({key, repeats, with_shift}, now + duration, events);
  if (sprints) hold({bindings[Control::fast], repeats}, now + duration, events);
  return events;
}

std::vector<client::Event> HeldKeys::release(double now) {
  std::vector<client::Event> events;
  for (const Held& held : held_)
    if (held.until <= now) events.emplace_back(client::KeyRelease{held.key});
  std::erase_if(held_, [now](const Held& held) { return held.until <= now; });
  return events;
}

bool HeldKeys::is_repeat(const client::Key& key, double now) {
  const double since_last = now - std::exchange(last_time_, now);
  const bool is_same = std::exchange(last_key_, key) == key;
  const double gap_before = std::exchange(last_gap_, is_same ? since_last : 0);
  if (!is_same || since_last > kTapMilliseconds + (is_repeating_ ? kJitterMilliseconds : 0)) {
    is_repeating_ = false;
  } else if (!is_repeating_ && gap_before >= kShortestDelay && gap_before <= kLongestDelay) {
    is_repeating_ = true;
    delay_ = gap_before;
  }
  return is_repeating_;
}

HeldKeys::Held* HeldKeys::find(const client::Key& key) {
  const auto found = std::find_if(held_.begin(), held_.end(), [&](const Held& held) { return held.key == key; });
  return found == held_.end() ? nullptr : &*found;
}

void HeldKeys::hold(const client::KeyPress& press, double until, std::vector<client::Event>& events) {
  Held* held = find(press.key);
  if (held != nullptr && !press.is_repeat) events.emplace_back(client::KeyRelease{press.key});
  events.emplace_back(client::KeyPress{press.key, press.is_repeat && held != nullptr, press.with_shift});
  (held != nullptr ? *held : held_.emplace_back()) = {press.key, until, press.is_repeat};
}

void HeldKeys::keep_walking(Control pressed, const client::Bindings& bindings, double now) {
  for (const Control control : {Control::forward, Control::fast}) {
    Held* held = find(bindings[control]);
    if (held == nullptr || held->until <= now) continue;
    if (pressed == Control::back)
      held->until = now;
    else if (pressed == Control::jump || (held->is_certain && goes_with_walking(pressed)))
      held->until = now + delay_ + kJitterMilliseconds;
  }
}

}  // namespace softvox::terminal
