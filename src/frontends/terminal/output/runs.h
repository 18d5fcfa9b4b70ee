#pragma once

#include <span>

#include "terminal/output/cells.h"

namespace softvox::terminal {

/// Makes a row cheap to send. Its blocks are joined into runs that share their mean colours, and each run is replaced
/// by what the terminal shows already unless it is worth its bytes. Text is left as it is.
///
/// `price` is how much squared error one byte has to remove. This is rate-distortion optimization, as in video codecs:
/// it smooths textures away first, and keeps edges and the colours of large areas.
void join_into_runs(std::span<ScreenCell> row, std::span<const ScreenCell> shown, float price);

}  // namespace softvox::terminal
