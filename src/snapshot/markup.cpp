#include "snapshot/markup.h"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace softvox {
namespace {

/// The bytes of the first character, or 0 unless it is UTF-8 for one that XML 1.0 allows.
std::size_t xml_character_size(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  const std::size_t size = std::countl_one(first);
  if (size == 0) return first >= ' ' || first == '\t' || first == '\n' || first == '\r' ? 1 : 0;
  if (size == 1 || size > 4 || size > text.size()) return 0;
  char32_t code = first & 0x7F >> size;
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kLeastBySize{0x80, 0x800, 0x10000};
  const bool allowed = code < 0xD800 || (code >= 0xE000 && code <= 0xFFFD) || (code >= 0x10000 && code <= 0x10FFFF);
  return allowed && code >= kLeastBySize[size - 2] ? size : 0;
}

}  // namespace

std::string as_markup(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'\t\n\r";
  std::string markup;
  while (!text.empty()) {
    const std::size_t size = xml_character_size(text);
    if (size == 0)
      markup += "\xEF\xBF\xBD";
    else if (kSpecial.find(text.front()) != std::string_view::npos)
      markup += fmt::format("&#{};", static_cast<int>(text.front()));
    else
      markup += text.substr(0, size);
    text.remove_prefix(size == 0 ? 1 : size);
  }
  return markup;
}

}  // namespace softvox
