#pragma once

#include <vector>

#include "client/drawing/painter.h"
#include "client/drawing/player_view.h"
#include "client/settings/settings.h"
#include "hud/statistics.h"

namespace softvox::client {

struct Context;

FrameOptions frame_options_of(const Settings& settings);

/// Puts each frame together, from back to front: the world, the HUD, the top screen and the notices.
class Display {
 public:
  explicit Display(Context& context);

  /// Draws and presents a frame. `seconds` have passed since the one before, and its ticks took `tick_milliseconds`.
  /// Returns whether another frame would differ even if nothing moved, because chunks are still being meshed.
  bool draw(double seconds, double tick_milliseconds);

  /// The time that a frame may take.
  double frame_milliseconds() const;

  /// The size of the latest frame, in pixels.
  const glm::ivec2& frame_size() const { return frame_size_; }
  /// These two are in the units in which screens are laid out.
  glm::ivec2 menu_size() const;
  hud::Position menu_position(const glm::ivec2& pixel) const;
  bool has_text_grid() const;

  /// Where the notices of the present frame start, in those units too.
  int top_of_notices() const { return top_of_notices_; }

  void show_next_heat_map();

  ViewSwitches shows;

 private:
  void draw_overlay(const std::optional<WorldView>& view, std::int64_t quads);
  void draw_messages(hud::Canvas& canvas, int room_below);
  void draw_classic_hud(hud::Canvas& canvas) const;
  void draw_modern_hud(hud::Canvas& canvas) const;
  void draw_statistics(hud::Canvas& canvas, std::int64_t quads) const;

  Context& context_;
  Painter painter_;
  PlayerView player_view_;
  hud::FrameHistory history_;
  std::vector<raster::Sprite> sprites_;
  Stopwatch since_drawn_;
  bool was_running_ = false;
  glm::ivec2 frame_size_;
  int menu_unit_ = 1;
  int top_of_notices_ = 0;
  Shot diagnostics_;  ///< Only its heat map counts, which a shot's option names and steps through.
};

}  // namespace softvox::client
