#include "base/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>

#include "base/bytes.h"

namespace softvox {

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &code);
  const Character first = size > 0 ? Character{text.substr(0, size), code} : Character{text.substr(0, 1), std::nullopt};
  text.remove_prefix(first.bytes.size());
  return first;
}

std::string utf8_of(char32_t code) {
  std::array<std::uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

std::string_view start_within(std::string_view text, std::size_t bytes) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t longer = size + take_character(rest).bytes.size();
    if (longer > bytes) break;
    size = longer;
  }
  return text.substr(0, size);
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::string in_lower_case(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.code)
      lower += utf8_of(static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(*character.code))));
    else
      lower += character.bytes;
  }
  return lower;
}

bool same_ignoring_case(std::string_view first, std::string_view second) {
  // Comparing the sizes first keeps searches quick. The few letters whose two cases differ in size count as different.
  return first.size() == second.size() && (first == second || in_lower_case(first) == in_lower_case(second));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongestShown = 40;
  std::string shown;
  for (const char letter : text.substr(0, kLongestShown)) {
    const auto byte = static_cast<unsigned char>(letter);
    shown += byte >= ' ' && byte <= '~' ? std::string(1, letter) : fmt::format("\\x{:02X}", byte);
  }
  return fmt::format("'{}{}'", shown, text.size() > kLongestShown ? "..." : "");
}

}  // namespace softvox
