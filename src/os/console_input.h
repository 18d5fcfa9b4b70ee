// The standard input, for a program that cannot wait for it.
#pragma once

#include <string>

namespace softvox {

/// Up to a few KiB of the UTF-8 text that has been typed or piped in since the last call. It never waits, and gives
/// nothing once the input has ended, or while the program runs in the background of its terminal.
std::string take_typed_input();

}  // namespace softvox
