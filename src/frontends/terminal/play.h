// The game in a terminal.
#pragma once

#include "client/play_options.h"
#include "terminal/graphics.h"

namespace softvox::terminal {

/// Returns when the player has quit, or the terminal is gone and the game is saved. Throws an Error if the game cannot
/// start, or must end without saving. What the game prints appears once the terminal has been given back.
void play(client::PlayOptions options, const TerminalOptions& terminal_options);

}  // namespace softvox::terminal
