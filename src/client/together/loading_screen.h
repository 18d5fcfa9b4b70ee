#pragma once

namespace softvox::client {

struct Context;

/// Shows how far joining a server or receiving its map has come, in place of all other screens. Esc leaves the server.
void show_loading_screen(Context& context);

}  // namespace softvox::client
