#include "terminal/features.h"

#include <algorithm>
#include <cstdlib>

namespace softvox::terminal {
namespace {

constexpr int kSynchronizedOutputMode = 2026;
constexpr int kPixelMouseMode = 1016;
constexpr int kMostSixelColours = 256;
constexpr int kLargestCellSide = 256;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Environment Environment::of_this_process() {
  Environment environment{variable("TERM"), variable("COLORTERM")};
  environment.is_in_multiplexer = !variable("TMUX").empty() || !variable("STY").empty();
  environment.is_over_ssh = !variable("SSH_CONNECTION").empty();
  // tmux takes true colour, and turns it into what the terminal has.
  if (!variable("TMUX").empty() || !variable("WT_SESSION").empty()) environment.colorterm = "truecolor";
  return environment;
}

Features::Features(const Environment& environment)
    : is_multiplexer(environment.term.starts_with("tmux") || environment.term.starts_with("screen")),
      has_true_colour(environment.colorterm == "truecolor" || environment.colorterm == "24bit" ||
                      environment.term.ends_with("-direct") || environment.term.starts_with("tmux")) {}

std::string Features::questions() const {
  // These ask for the state of kitty's keyboard protocol, of synchronized output, and of mouse reports in pixels.
  std::string text = "\x1b[?u\x1b[?2026$p\x1b[?1016$p";
  text += kStatusQuestion;
  if (is_multiplexer) return text;  // It would mistake the question about graphics for an order to set the title.
  text += kCellSizeQuestion;
  text += "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m";         // Sets a colour, and asks which is set.
  return text + "\x1b_Gi=1,s=1,v=1,a=q,f=24;AAAA\x1b\\";  // Asks whether a picture of one pixel could be shown.
}

std::string Features::further_questions() const {
  // These read the number of colours and the largest size. Other terminals may take them for orders to scroll.
  return has_sixel ? "\x1b[?1;1;0S\x1b[?2;1;0S" : "";
}

void Features::learn(const Sequence& answer) {
  if (answer.kind == Sequence::Kind::string) {
    has_kitty_graphics |= answer.text == "_Gi=1;OK";
    has_true_colour |= has_kitty_graphics || answer.text.ends_with("1:2:3m") || answer.text.ends_with("1;2;3m");
  } else if (answer.is_control("?$y")) {
    const bool can_be_set = answer.number(1) >= 1 && answer.number(1) <= 3;
    if (answer.number(0) == kSynchronizedOutputMode) has_synchronized_output = can_be_set;
    if (answer.number(0) == kPixelMouseMode) has_pixel_mouse = can_be_set;
  } else if (answer.is_control("?u")) {
    constexpr int kActionsOfAllKeys = 2 | 8;
    reports_releases = (answer.number(0) & kActionsOfAllKeys) == kActionsOfAllKeys;
  } else if (answer.is_control("t") && answer.number(0) == 6 && answer.number(1) > 0 && answer.number(2) > 0) {
    cell_pixels = glm::min(glm::ivec2(answer.number(2), answer.number(1)), kLargestCellSide);
    tells_cell_size = true;
  } else if (answer.is_control("?S") && answer.number(1) == 0 && answer.number(2) > 1) {
    if (answer.number(0) == 1) sixel_colours = std::min(answer.number(2), kMostSixelColours);
    if (answer.number(0) == 2 && answer.number(3) > 1) largest_sixel = {answer.number(2), answer.number(3)};
  } else if (is_last_answer(answer)) {
    // The first number is the terminal's class, and each of the others is a feature.
    has_sixel =
        std::find(answer.parameters.begin() + 1, answer.parameters.end(), std::vector{4}) != answer.parameters.end();
  }
  answers_status |= is_status_answer(answer);
}

void Features::learn_window(const glm::ivec2& cells, const glm::ivec2& pixels) {
  if (!tells_cell_size && cells.x > 0 && cells.y > 0 && pixels.x >= cells.x && pixels.y >= cells.y)
    cell_pixels = glm::min(pixels / cells, kLargestCellSide);
}

Graphics Features::best_graphics() const {
  if (has_kitty_graphics) return Graphics::kitty;
  // tmux claims sixel whether or not the terminal that it is shown in has it.
  return has_sixel && cell_pixels && !is_multiplexer ? Graphics::sixel : best_blocks();
}

}  // namespace softvox::terminal
