#pragma once

#include "client/front_end.h"
#include "terminal/connection.h"
#include "terminal/detail.h"
#include "terminal/link.h"

namespace softvox::terminal {

/// Shows the client's frames on the terminal's alternate screen, as fast as the link to it allows.
class GameScreen final : public client::FrontEnd {
 public:
  explicit GameScreen(const TerminalOptions& options);

  /// Takes the terminal over, and finds out anew what it can do: after a pause it may be another one.
  void open();
  /// Gives the terminal back as it was.
  void close() { connection_.reset(); }

  Connection& connection() { return *connection_; }
  const Layout& layout() const { return layout_; }
  bool is_typing() const { return is_typing_; }
  /// How many places the mouse's reports tell apart within one cell.
  glm::ivec2 mouse_places_per_cell() const;

  /// Whether a multiplexer hides a link that may be slow, and the player has not said how fast it is.
  bool has_to_guess_rate() const;

  void note_status_answer() { link_->note_answer(now()); }
  /// Has the next frame sent whole.
  void forget_screen() { writer_.reset(); }
  /// Follows the terminal's size. Returns whether the client has to draw again, even if nothing has moved.
  bool needs_frame();
  /// If the link is free, sends what the latest frame left out.
  void refine();

  double now() const override { return now_in_milliseconds(); }
  raster::Target begin_frame() override;
  void present() override;
  hud::TextGrid* text_grid() override { return &text_; }
  int refresh_rate() const override { return 60; }
  bool is_hidden() const override { return !connection_->is_clear() || !link_->is_ready(now()); }
  void set_title(const std::string& title) override;
  void set_fullscreen(bool /*fullscreen*/) override {}
  bool capture_mouse(bool /*capture*/) override { return false; }
  glm::ivec2 desktop_pointer() const override { return {0, 0}; }
  void set_typing(bool typing) override { is_typing_ = typing; }
  std::string label_of(const client::Key& key) const override;

 private:
  Link measure_link();

  TerminalOptions options_;
  std::optional<Connection> connection_;
  std::optional<Link> link_;
  std::optional<ScreenWriter> writer_;
  Detail detail_;
  Layout layout_;
  Image frame_;
  hud::TextGrid text_;
  std::string title_ = "softvox";
  bool has_pixel_mouse_ = false;
  bool is_typing_ = false;
};

}  // namespace softvox::terminal
