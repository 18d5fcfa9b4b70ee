// Code page 437, the 256 characters of the font and of the Classic protocol.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace softvox {

/// The character as UTF-8. The codes below 32 are pictures, such as a face or an arrow, and 0 is a space. So the result
/// is never a control character.
std::string_view from_cp437(std::uint8_t code);

/// The code of a Unicode character, if the code page has it.
std::optional<std::uint8_t> to_cp437(char32_t character);

}  // namespace softvox
