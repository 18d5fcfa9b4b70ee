#pragma once

namespace softvox::client {

struct Context;

/// Lists who is in the game, which runs on behind the list. Any key or click closes it, but for those that scroll.
void show_player_list(Context& context);

}  // namespace softvox::client
