// What each control does.
#pragma once

#include <optional>
#include <vector>

#include "client/input/controls.h"
#include "world/block.h"

namespace softvox::client {

struct Context;

/// Does what a control does when its key or button goes down during play.
void start_control(Context& context, Control control);

/// The same for the few controls that work in menus too. It ignores the others.
void start_control_in_menu(Context& context, Control control);

/// Goes through the hotbar's slots or, in the classic scheme, through all blocks.
void step_held_block(Context& context, int steps);

/// The blocks that the player can choose from, in the order in which they are shown. There is at least one.
std::vector<Block> blocks_on_offer(const Context& context);

/// The hotbar slot, from 0, that a number key's control stands for.
inline std::optional<int> slot_of(Control control) {
  if (control < Control::block_1 || control > Control::block_9) return std::nullopt;
  return static_cast<int>(index_of(control) - index_of(Control::block_1));
}

}  // namespace softvox::client
