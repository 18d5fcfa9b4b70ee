#include "terminal/input/reports.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace softvox::terminal {
namespace {

/// A key that is reported as a control sequence with this final letter and, if it is not zero, this first number.
struct FunctionKey {
  std::string_view final;
  int number;
  std::string_view name;
};

// clang-format off
constexpr auto kFunctionKeys = std::to_array<FunctionKey>({
    {"A", 0, "Up"}, {"B", 0, "Down"}, {"C", 0, "Right"}, {"D", 0, "Left"}, {"H", 0, "Home"}, {"F", 0, "End"},
    {"P", 0, "F1"}, {"Q", 0, "F2"}, {"R", 0, "F3"}, {"S", 0, "F4"}, {"Z", 0, "Tab"},
    {"[A", 0, "F1"}, {"[B", 0, "F2"}, {"[C", 0, "F3"}, {"[D", 0, "F4"}, {"[E", 0, "F5"},
    {"~", 1, "Home"}, {"~", 2, "Insert"}, {"~", 3, "Delete"}, {"~", 4, "End"}, {"~", 5, "PageUp"},
    {"~", 6, "PageDown"}, {"~", 7, "Home"}, {"~", 8, "End"},
    {"~", 11, "F1"}, {"~", 12, "F2"}, {"~", 13, "F3"}, {"~", 14, "F4"}, {"~", 15, "F5"}, {"~", 17, "F6"},
    {"~", 18, "F7"}, {"~", 19, "F8"}, {"~", 20, "F9"}, {"~", 21, "F10"}, {"~", 23, "F11"}, {"~", 24, "F12"},
    {"u", 57358, "CapsLock"}, {"u", 57414, "Keypad Enter"},
    {"u", 57417, "Left"}, {"u", 57418, "Right"}, {"u", 57419, "Up"}, {"u", 57420, "Down"},
    {"u", 57441, "Left Shift"}, {"u", 57442, "Left Ctrl"}, {"u", 57443, "Left Alt"},
    {"u", 57447, "Right Shift"}, {"u", 57448, "Right Ctrl"}, {"u", 57449, "Right Alt"},
});
// clang-format on

/// The key that types a character on a US keyboard, without Shift unless it is a letter. Only names that the window
/// knows too are given, since the two share a settings file.
std::string key_name_of(int code) {
  constexpr std::string_view kPlainKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\\;',./`";
  constexpr int kKeypadZero = 57399;
  if (code == '\r' || code == '\n') return "Return";
  if (code == '\b' || code == 0x7F) return "Backspace";
  if (code == '\t') return "Tab";
  if (code == 0x1B) return "Escape";
  if (code == ' ') return "Space";
  if (code >= kKeypadZero && code < kKeypadZero + 10) return "Keypad " + std::to_string(code - kKeypadZero);
  const auto letter = static_cast<char>(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
  return code < 0x7F && kPlainKeys.find(letter) != std::string_view::npos ? std::string(1, letter) : "";
}

KeyReport report_of_character(const std::string& text) {
  const int code = static_cast<unsigned char>(text.front());
  KeyReport report{client::Key(key_name_of(code))};
  if (code < ' ' && report.key.is_none()) return {.key = client::Key(key_name_of(code + '@')), .with_control = true};
  if (code >= ' ' && code != 0x7F) report.text = text;
  report.with_shift = code >= 'A' && code <= 'Z';
  return report;
}

}  // namespace

std::optional<KeyReport> key_report_of(const Sequence& sequence) {
  if (sequence.kind == Sequence::Kind::character) return report_of_character(sequence.text);
  const auto* function_key = std::find_if(kFunctionKeys.begin(), kFunctionKeys.end(), [&](const FunctionKey& key) {
    return sequence.is_control(key.final) && (key.number == 0 || key.number == sequence.number(0));
  });
  if (function_key == kFunctionKeys.end() && !sequence.is_control("u")) return std::nullopt;

  // The fields are: key : shifted key : the key at that place on a US keyboard ; 1 + modifiers : action ; text.
  const int place = sequence.number(0, 2) != 0 ? sequence.number(0, 2) : sequence.number(0);
  const int modifiers = std::max(sequence.number(1), 1) - 1;
  KeyReport report{
      .key = client::Key(function_key != kFunctionKeys.end() ? std::string(function_key->name) : key_name_of(place)),
      .action = static_cast<KeyReport::Action>(std::clamp(sequence.number(1, 1), 1, 3) - 1),
      .with_shift = (modifiers & 1) != 0 || sequence.is_control("Z"),
      .with_control = (modifiers & 4) != 0};
  for (std::size_t part = 0; sequence.number(2, part) >= ' '; ++part)
    report.text += utf8_of(static_cast<char32_t>(sequence.number(2, part)));
  return report;
}

std::optional<MouseReport> mouse_report_of(const Sequence& sequence) {
  if (!sequence.is_control("<M") && !sequence.is_control("<m")) return std::nullopt;
  constexpr int kModifierBits = 4 | 8 | 16;
  MouseReport report{.place = glm::max(glm::ivec2(sequence.number(1), sequence.number(2)) - 1, 0),
                     .is_down = sequence.is_control("<M")};
  // clang-format off
  switch (sequence.number(0) & ~kModifierBits) {
    case 0: report.button = client::Button::left; break;
    case 1: report.button = client::Button::middle; break;
    case 2: report.button = client::Button::right; break;
    case 64: report.wheel_steps = report.is_down ? -1 : 0; break;
    case 65: report.wheel_steps = report.is_down ? 1 : 0; break;
    case 128: report.button = client::Button::back; break;
    case 129: report.button = client::Button::forward; break;
    default: break;  // Only motion.
  }
  // clang-format on
  return report;
}

}  // namespace softvox::terminal
