#pragma once

#include <deque>
#include <map>

#include "hud/canvas.h"
#include "net/session/roster.h"

namespace softvox::client {

/// What has been said in a game, and the lines that a server keeps on the screen.
class Chat {
 public:
  static constexpr std::size_t kMostLines = 1000;

  void add(net::Line line);
  void age(double seconds);

  /// Draws the last few lines for some seconds each, so that they end at `bottom`.
  void draw_recent(hud::Canvas& canvas, int bottom) const;

  /// Draws as many lines as fit between `top` and `bottom`, leaving out the `skipped` newest.
  void draw_history(hud::Canvas& canvas, int top, int bottom, int skipped) const;
  int size() const { return static_cast<int>(lines_.size()); }

  /// Draws the lines in the corners at the right, the lower ones ending at `bottom`, and the announcements.
  void draw_status(hud::Canvas& canvas, int bottom) const;

 private:
  struct Entry {
    ColouredText text;
    double added = 0;  ///< The value of `now_` then.
  };

  void draw_lines(hud::Canvas& canvas, int top, int bottom, int skipped, double oldest) const;

  double now_ = 0;
  std::deque<Entry> lines_;  ///< The newest first.
  std::map<net::Message::Type, Entry> status_;
};

}  // namespace softvox::client
