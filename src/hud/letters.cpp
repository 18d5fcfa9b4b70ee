#include "hud/letters.h"

#include <array>
#include <cstddef>

namespace softvox::hud {
namespace {

/// Characters that follow each other in the font, all of the same length in UTF-8.
struct LetterRun {
  int first;
  std::string_view letters;
};

constexpr std::array<LetterRun, 8> kLetterRuns{{
    {0x80, "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥"},
    {0x9F, "ƒáíóúñÑ"},
    {0xF8, "°"},
    {0xFA, "·"},
    {0x07, "•"},
    {0x10, "►◄"},
    {0x18, "↑↓→←"},
    {0x1E, "▲▼"},
}};

bool continues_a_character(char byte) { return (static_cast<std::uint8_t>(byte) & 0xC0) == 0x80; }

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  if (static_cast<std::uint8_t>(text[0]) >= 0xC0) {
    while (length < text.size() && continues_a_character(text[length])) ++length;
  }
  return text.substr(0, length);
}

}  // namespace

std::uint8_t take_letter(std::string_view& text) {
  const std::string_view character = first_character(text);
  text.remove_prefix(character.size());
  if (character[0] >= ' ' && character[0] <= '~') return static_cast<std::uint8_t>(character[0]);
  for (const LetterRun& run : kLetterRuns) {
    const std::size_t offset = run.letters.find(character);
    if (offset != std::string_view::npos && character.size() == first_character(run.letters).size())
      return static_cast<std::uint8_t>(run.first + offset / character.size());
  }
  return '?';
}

}  // namespace softvox::hud
