#include "client/screens/play_screen.h"

#include "client/input/control_actions.h"
#include "client/input/menu_keys.h"
#include "client/menus/pause_menu.h"
#include "client/screens/hints.h"

namespace softvox::client {

void PlayScreen::draw(hud::Canvas& canvas) const {
  if (context_.display.shows.hud) draw_hints(canvas, context_);
}

void PlayScreen::on_hidden() {
  context_.live->steering().release_all();
  context_.mouse.set_looking(false);
}

void PlayScreen::advance(double seconds) {
  turn_by_mouse();
  if (context_.mouse.look().becomes_held(seconds) && pressed_) start_control(context_, *pressed_);
}

bool PlayScreen::on_key(const KeyPress& press) {
  const std::optional<Control> control = context_.settings().keys.control_of(press.key);
  if (press.is_repeat && control != Control::undo && control != Control::redo) return true;
  turn_by_mouse();
  if (cancels(press.key)) show_pause_menu(context_);
  if (control) start_control(context_, *control);
  return true;
}

void PlayScreen::on_key_release(const Key& key) {
  if (const auto control = context_.settings().keys.control_of(key)) context_.live->steering().hold(*control, false);
}

void PlayScreen::on_motion(const hud::Position& /*position*/, const glm::ivec2& counts) {
  context_.mouse.look().move(counts);
}

void PlayScreen::on_button(Button button, bool is_down, const hud::Position& /*position*/) {
  // Where the view is turned by dragging, it is a release that counts as the click.
  MouseLook& look = context_.mouse.look();
  const bool is_click = is_down ? look.press() : look.release();
  const std::optional<Control> control = context_.settings().buttons.control_of(key_of(button));
  if (is_down) pressed_ = control;
  if (!control) return;
  turn_by_mouse();
  if (is_click) start_control(context_, *control);
  if (!is_down) context_.live->steering().hold(*control, false);
}

void PlayScreen::on_wheel(int steps) {
  if (steps != 0) step_held_block(context_, steps);
}

void PlayScreen::turn_by_mouse() {
  const glm::dvec2 degrees = context_.mouse.take_turn(context_.settings());
  context_.live->steering().turn(degrees.x, degrees.y);
}

}  // namespace softvox::client
