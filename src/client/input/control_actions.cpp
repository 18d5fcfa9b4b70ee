#include "client/input/control_actions.h"

#include <algorithm>

#include "client/saves/screenshot.h"
#include "client/screens/block_screen.h"
#include "client/screens/command_screen.h"
#include "client/settings/change_settings.h"
#include "client/together/chat_screen.h"
#include "client/together/obeying.h"
#include "client/together/players_screen.h"

namespace softvox::client {
namespace {

bool is_classic(const Context& context) { return context.settings().controls == Scheme::classic; }

/// The action of a control that does nothing but pass one on to the game.
std::optional<Action> plain_action_of(Control control, bool classic) {
  // clang-format off
  switch (control) {
    case Control::break_block: return classic ? std::optional<Action>(Press::use) : std::nullopt;
    case Control::place_block: return classic ? std::optional<Action>(Press::mode) : std::nullopt;
    case Control::undo: return Press::undo;
    case Control::redo: return Press::redo;
    case Control::ignite: return Press::ignite;
    case Control::mark: return Mark{};
    case Control::respawn: return Press::respawn;
    case Control::zombie: return Press::zombie;
    default: return std::nullopt;
  }
  // clang-format on
}

void press_number_key(Context& context, int slot) {
  Steering& steering = context.live->steering();
  if (!is_classic(context)) return steering.act(SelectSlot{slot});
  if (slot < std::ssize(kNumberKeyBlocks)) steering.act(Select{kNumberKeyBlocks[slot]});
}

void pick_target(LiveGame& live) {
  const std::optional<Pick> pick = live.game().target(live.view());
  if (!pick) return;
  // A replay that selects a block which the world does not define would be refused.
  const Block block = live.game().world().at(pick->cell);
  if (live.game().can_select(block)) live.steering().act(Select{block});
}

void toggle_flight(Context& context) {
  LiveGame& live = *context.live;
  live.set_noclip(passes_through_blocks(context.settings()));
  live.steering().act(Press::fly);
  if (!live.player().flying) return;
  const auto key = [&](Control control) { return context.key_label(control); };
  const std::string keys =
      fmt::format("{} up, {} down, {} to walk", key(Control::jump), key(Control::down), key(Control::fly));
  context.messages.on_screen.post(
      is_classic(context) ? "Free camera: " + keys : fmt::format("Flying: {}, {} noclip", keys, key(Control::noclip)));
}

void toggle_and_say(Context& context, bool Settings::*setting, const char* when_on, const char* when_off) {
  toggle_setting(context, setting);
  const bool is_on = context.settings().*setting;
  context.messages.on_screen.withdraw(is_on ? when_off : when_on);
  context.messages.on_screen.post(is_on ? when_on : when_off);
}

void toggle_hud(Context& context) {
  const std::string notice = context.key_label(Control::hide_hud) + " shows the HUD again";
  if (std::exchange(context.display.shows.hud, !context.display.shows.hud))
    context.messages.on_screen.post(notice);
  else
    context.messages.on_screen.withdraw(notice);
}

}  // namespace

void start_control(Context& context, Control control) {
  LiveGame& live = *context.live;
  const net::Visit* const visit = context.visit();
  if (const auto refusal = visit != nullptr ? refusal_of(control, visit->session()) : std::nullopt)
    return context.messages.show_reply(std::string(*refusal), true);
  if (const std::optional<Action> action = plain_action_of(control, is_classic(context)))
    return live.steering().act(*action);
  if (const std::optional<int> slot = slot_of(control)) return press_number_key(context, *slot);
  switch (control) {
    case Control::pick:
      live.steering().hold(control, true);
      return pick_target(live);
    case Control::blocks:
      return context.screens.push(std::make_shared<BlockScreen>(context));
    case Control::command:
      return visit != nullptr ? show_chat_line(context, "/") : show_command_line(context);
    case Control::chat:
    case Control::players:
      if (!context.company) return context.messages.on_screen.post("You are alone here. Esc leads to servers");
      return control == Control::chat ? show_chat_line(context) : show_player_list(context);
    case Control::fly:
      return toggle_flight(context);
    case Control::noclip:
      if (is_classic(context)) return;
      return toggle_and_say(context, &Settings::noclip, "Noclip is on: you fly through blocks", "Noclip is off");
    case Control::invert_mouse:
      return toggle_and_say(context, &Settings::invert_mouse, "The mouse is inverted", "The mouse is not inverted");
    case Control::next_block:
      return step_held_block(context, 1);
    case Control::previous_block:
      return step_held_block(context, -1);
    case Control::save:
      return context.saves.save();
    case Control::hints:
      return toggle_setting(context, &Settings::hints);
    case Control::hide_hud:
      return toggle_hud(context);
    case Control::heat_map:
      return context.display.show_next_heat_map();
    case Control::third_person:
      context.display.shows.third_person ^= true;
      return;
    case Control::screenshot:
    case Control::statistics:
    case Control::fullscreen:
      return start_control_in_menu(context, control);
    default:
      return live.steering().hold(control, true);
  }
}

void start_control_in_menu(Context& context, Control control) {
  if (control == Control::screenshot && context.live) take_screenshot(context);
  if (control == Control::statistics) context.display.shows.statistics ^= true;
  if (control == Control::fullscreen) toggle_setting(context, &Settings::fullscreen);
}

std::vector<Block> blocks_on_offer(const Context& context) {
  std::vector<Block> blocks = hud::selectable_blocks(context.live->game().world().kinds());
  if (const net::Visit* const visit = context.visit()) blocks = visit->session().limits().on_offer(std::move(blocks));
  if (blocks.empty()) blocks.push_back(context.live->player().selected);
  return blocks;
}

void step_held_block(Context& context, int steps) {
  LiveGame& live = *context.live;
  const auto wrapped = [steps](std::ptrdiff_t index, std::ptrdiff_t count) {
    return static_cast<int>(((index + steps) % count + count) % count);
  };
  if (!is_classic(context)) return live.steering().act(SelectSlot{wrapped(live.player().slot, kHotbarSlots)});
  const std::vector<Block> blocks = blocks_on_offer(context);
  const auto index = std::ranges::find(blocks, live.player().selected) - blocks.begin();
  live.steering().act(Select{blocks[wrapped(index, std::ssize(blocks))]});
}

}  // namespace softvox::client
