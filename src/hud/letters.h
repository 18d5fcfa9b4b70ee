// From UTF-8 to the font's characters, which are those of code page 437.
#pragma once

#include <cstdint>
#include <string_view>

namespace softvox::hud {

/// Removes one character from the front of `text`, which is not empty, and returns its place in the font. What the font
/// lacks, control characters and bytes that are not UTF-8 give '?'.
std::uint8_t take_letter(std::string_view& text);

}  // namespace softvox::hud
