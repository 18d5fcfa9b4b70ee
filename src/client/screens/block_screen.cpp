#include "client/screens/block_screen.h"

#include "client/input/control_actions.h"
#include "client/input/menu_keys.h"
#include "hud/hotbar.h"

namespace softvox::client {

BlockScreen::BlockScreen(Context& context)
    : context_(context),
      kinds_(context.live->game().world().kinds()),
      grid_(kinds_, blocks_on_offer(context), context.live->player().selected, context.display.menu_size()) {}

void BlockScreen::resize(const glm::ivec2& size) {
  grid_.resize({size.x, size.y - (has_hotbar() ? hud::kHotbarHeight : 0)});
}

void BlockScreen::draw(hud::Canvas& canvas) const {
  grid_.draw(canvas, has_hotbar() ? "Click, Enter or 1-9 fills a slot" : "Click or Enter takes it");
}

bool BlockScreen::on_key(const KeyPress& press) {
  const std::optional<Control> control = context_.settings().keys.control_of(press.key);
  const std::optional<int> slot = control && has_hotbar() ? slot_of(*control) : std::nullopt;
  if (const glm::ivec2 step = focus_step_of(press); step != glm::ivec2(0))
    grid_.picker().move(step);
  else if (const int rows = rows_scrolled_by(press.key); rows != 0)
    grid_.picker().scroll(rows);
  else if (confirms(press.key) && !press.is_repeat)
    choose();
  else if ((cancels(press.key) || control == Control::blocks) && !press.is_repeat)
    context_.screens.pop();
  else if (slot)
    context_.live->steering().act(FillSlot{*slot, grid_.focused()});
  else
    return false;
  return true;
}

void BlockScreen::on_motion(const hud::Position& position, const glm::ivec2& /*counts*/) {
  grid_.picker().point_at(position);
}

void BlockScreen::on_button(Button button, bool is_down, const hud::Position& position) {
  if (!is_down) return;
  const std::optional<int> slot =
      has_hotbar() ? hud::hotbar_slot_at(context_.display.menu_size(), kHotbarSlots, position) : std::nullopt;
  if (slot)
    context_.live->steering().act(SelectSlot{*slot});
  else if (button == Button::left && grid_.picker().point_at(position))
    choose();
  else
    context_.screens.pop();
}

void BlockScreen::choose() {
  LiveGame& live = *context_.live;
  live.steering().act(has_hotbar() ? Action(FillSlot{live.player().slot, grid_.focused()}) : Select{grid_.focused()});
  context_.screens.pop();
}

}  // namespace softvox::client
