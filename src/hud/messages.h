// What the game tells the player: notices, chat, the hint of the controls, and progress.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hud/canvas.h"

namespace softvox::hud {

enum class Tone : std::uint8_t { plain, alarm };

/// The last few messages, at the bottom left. They are drawn as they are, without colour codes.
class Notices {
 public:
  /// The notice stays for long enough to be read. Posting the same text again only restarts that time.
  void post(std::string text, Tone tone = Tone::plain);
  void withdraw(std::string_view text);

  /// Shows an alarm that stays until another is pinned. An empty text removes it.
  void pin(std::string text) { pinned_ = std::move(text); }

  /// Lets time pass. Returns whether a notice has expired.
  bool age(double seconds);

  /// Leaves that many units free under the notices. Returns where the topmost starts.
  int draw(Canvas& canvas, int room_below = 0) const;

 private:
  struct Notice {
    std::string text;
    Tone tone;
    double seconds_left;
  };

  std::vector<Notice> notices_;
  std::string pinned_;
};

/// Draws coloured text in the manner of a notice, so that it ends at `bottom`. Returns where it starts.
int draw_chat_line(Canvas& canvas, const ColouredText& text, int bottom);

struct HintLine {
  std::string keys;
  std::string effect;
};

/// A panel of keys and what they do, at the top left.
void draw_hint(Canvas& canvas, std::span<const HintLine> lines);

/// A label over a bar that is filled to `fraction`, from 0 to 1. Where that is not known, a short piece of it moves to
/// and fro with `seconds`.
void draw_progress(Canvas& canvas, std::string_view label, std::optional<double> fraction, double seconds);

}  // namespace softvox::hud
