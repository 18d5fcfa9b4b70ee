// What a terminal can do, as it tells when it is asked.
#pragma once

#include <string_view>

#include "base/vector.h"
#include "terminal/graphics.h"
#include "terminal/input/sequences.h"

namespace softvox::terminal {

// A terminal ignores a question that it does not know. All of them answer the one for their device attributes, so
// that is asked last, and its answer ends the wait.
inline constexpr std::string_view kLastQuestion = "\x1b[c";
inline bool is_last_answer(const Sequence& sequence) { return sequence.is_control("?c"); }

/// The answer to this shows that all that was sent before it has arrived.
inline constexpr std::string_view kStatusQuestion = "\x1b[5n";
inline bool is_status_answer(const Sequence& sequence) { return sequence.is_control("n"); }

inline constexpr std::string_view kCellSizeQuestion = "\x1b[16t";

/// The size of a cell in a terminal that does not tell its own. It is the VT340's.
inline constexpr glm::ivec2 kUsualCellPixels{10, 20};

/// The environment variables that say something about the terminal.
struct Environment {
  std::string term{};
  std::string colorterm{};
  bool is_in_multiplexer = false;  ///< tmux or screen runs on this machine, and answers in the terminal's place.
  bool is_over_ssh = false;

  static Environment of_this_process();
};

struct Features {
  explicit Features(const Environment& environment = {});

  /// What to ask first. Some terminals print parts of it.
  std::string questions() const;
  /// What to ask once those are answered. It is empty if there is nothing.
  std::string further_questions() const;
  void learn(const Sequence& answer);
  /// Not every terminal tells the size of a cell, but most tell the system that of their window.
  void learn_window(const glm::ivec2& cells, const glm::ivec2& pixels);

  Graphics best_graphics() const;
  Graphics best_blocks() const { return has_true_colour ? Graphics::blocks : Graphics::blocks_256; }

  bool is_multiplexer = false;
  bool has_true_colour = false;
  bool has_kitty_graphics = false;
  bool has_sixel = false;
  bool has_synchronized_output = false;
  bool has_pixel_mouse = false;
  bool reports_releases = false;
  bool answers_status = false;
  bool tells_cell_size = false;
  int sixel_colours = 256;
  glm::ivec2 largest_sixel{1000};
  std::optional<glm::ivec2> cell_pixels;
};

}  // namespace softvox::terminal
