// UTF-8 text. Bytes that are not valid UTF-8, as in a file's name, are never an error here. Nothing depends on the
// locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace softvox {

/// One code point of a text, or one byte that is not part of any.
struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;  ///< None for such a stray byte.
};

/// Removes the first character from `text`, which is not empty, and returns it.
Character take_character(std::string_view& text);

/// The bytes of one code point.
std::string utf8_of(char32_t code);

/// The longest start of `text` that has at most `bytes` bytes and does not end within a character.
std::string_view start_within(std::string_view text, std::size_t bytes);

/// Some editors start a UTF-8 file with U+FEFF, which is not part of its text.
std::string_view without_byte_order_mark(std::string_view text);

std::string in_lower_case(std::string_view text);

bool same_ignoring_case(std::string_view first, std::string_view second);

/// Quotes a user's text for a one-line message. Long text is cut short, and bytes other than printable ASCII become
/// \xNN.
std::string in_quotes(std::string_view text);

}  // namespace softvox
