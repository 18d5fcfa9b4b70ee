#pragma once

namespace softvox::client {

struct Context;

/// Saves the player's view, without the HUD, as NAME.png. Beside it goes NAME.cw, the world as it stands, and the
/// command that draws the same pixels from that file is printed. Neither replaces a file. All of it is done in the
/// background. In a game with others, only the PNG is saved, and it shows them too.
void take_screenshot(Context& context);

}  // namespace softvox::client
