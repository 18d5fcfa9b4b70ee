#pragma once

#include "client/context.h"

namespace softvox::client {

/// The screen on which the game is played: it passes keys and the mouse on to the controls that they are bound to.
class PlayScreen final : public Screen {
 public:
  explicit PlayScreen(Context& context) : context_(context) {}

  Pace pace() const override { return Pace::running; }
  void draw(hud::Canvas& canvas) const override;
  void on_shown() override { context_.mouse.set_looking(true); }
  void on_hidden() override;
  void advance(double seconds) override;
  bool on_key(const KeyPress& press) override;
  void on_key_release(const Key& key) override;
  void on_motion(const hud::Position& position, const glm::ivec2& counts) override;
  void on_button(Button button, bool is_down, const hud::Position& position) override;
  void on_wheel(int steps) override;

 private:
  void turn_by_mouse();

  Context& context_;
  std::optional<Control> pressed_;  ///< The control of the last mouse button that went down.
};

}  // namespace softvox::client
