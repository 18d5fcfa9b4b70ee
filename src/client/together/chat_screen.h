#pragma once

#include <string>

namespace softvox::client {

struct Context;

/// Opens the line on which chat is typed, with `text` in it, over all that has been said. Tab completes a player's
/// name, Up and Down go through earlier lines, and the wheel scrolls. There must be company.
void show_chat_line(Context& context, const std::string& text = "");

}  // namespace softvox::client
