#include "terminal/input/translator.h"

#include <algorithm>
#include <utility>

namespace softvox::terminal {
namespace {

/// A drag turns the view as far as it would in a window whose pixels are those of a usual font.
constexpr glm::ivec2 kCountsPerCell{10, 20};

/// Most terminals cannot report Shift by itself, so this key takes its place.
constexpr std::string_view kStandInForShift = "V";

}  // namespace

Translation Translator::translate(const Sequence& sequence, const InputState& state, double now) {
  if (const std::optional<KeyReport> report = key_report_of(sequence)) return translate_key(*report, state, now);
  if (const std::optional<MouseReport> report = mouse_report_of(sequence)) return {translate_mouse(*report, state)};
  if (sequence.kind == Sequence::Kind::paste && state.is_typing) return {{client::TextInput{sequence.text}}};
  constexpr std::string_view kFocusLost = "O";
  if (!sequence.is_control(kFocusLost)) return {};
  keys_down_.clear();  // Their releases will go to another window.
  return {{client::FocusLoss{}}};
}

Translation Translator::translate_key(const KeyReport& report, const InputState& state, double now) {
  client::Key key = report.key;
  std::erase(keys_down_, key);
  if (report.action == KeyReport::Action::release) return {{client::KeyRelease{key}}};

  // Ctrl also sprints, so these three count only while no other key is down.
  const auto is_control_key = [](const client::Key& down) { return down.name().ends_with(" Ctrl"); };
  if (report.with_control && std::all_of(keys_down_.begin(), keys_down_.end(), is_control_key)) {
    if (key.is("C")) return {{client::QuitRequest{}}};
    if (key.is("Z")) return {.request = Request::suspend};
    if (key.is("L")) return {.request = Request::redraw};
  }

  Translation translation;
  if (!key.is_none() && state.reports_releases) {
    keys_down_.push_back(key);
    translation.events.emplace_back(
        client::KeyPress{key, report.action == KeyReport::Action::repeat, report.with_shift});
  } else if (!key.is_none()) {
    if (key.is(kStandInForShift) && !state.bindings.owner_of(key)) key = client::Key("Left Shift");
    const bool steers = state.is_running && !state.is_typing;
    translation.events = held_keys_.press(key, report.with_shift, state.bindings, steers, now);
  }
  if (state.is_typing && !report.text.empty()) translation.events.emplace_back(client::TextInput{report.text});
  return translation;
}

std::vector<client::Event> Translator::translate_mouse(const MouseReport& report, const InputState& state) {
  if (report.wheel_steps != 0) return {client::WheelTurn{report.wheel_steps}};
  const glm::ivec2 pixel = report.place * state.frame_pixels_per_cell / state.places_per_cell;
  const glm::ivec2 pointer = report.place * kCountsPerCell / state.places_per_cell;
  std::vector<client::Event> events;
  if (const std::optional<glm::ivec2> before = std::exchange(pointer_, pointer); before != pointer)
    events.emplace_back(client::PointerMotion{pixel, pointer - before.value_or(pointer)});
  if (report.button) events.emplace_back(client::ButtonChange{*report.button, report.is_down, pixel});
  return events;
}

std::string label_in_terminal(const client::Key& key, bool reports_releases) {
  if (key.is("Return")) return "Enter";
  if (!reports_releases && key.is("Left Shift")) return std::string(kStandInForShift);
  if (!reports_releases && key.is("Left Ctrl")) return "Shift";
  return key.name();
}

}  // namespace softvox::terminal
