#include "base/cp437.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace softvox {
namespace {

constexpr std::string_view kCodePage437 =
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    " !\"#$%&'()*+,-./0123456789:;<=>?"
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
    "`abcdefghijklmnopqrstuvwxyz{|}~⌂"
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
    "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

const std::array<Character, 256>& cp437_characters() {
  static const auto kCharacters = [] {
    std::array<Character, 256> characters;
    std::string_view rest = kCodePage437;
    for (Character& character : characters) character = take_character(rest);
    return characters;
  }();
  return kCharacters;
}

}  // namespace

std::string_view from_cp437(std::uint8_t code) { return cp437_characters()[code].bytes; }

std::optional<std::uint8_t> to_cp437(char32_t character) {
  if (character >= ' ' && character <= '~') return static_cast<std::uint8_t>(character);
  const auto& characters = cp437_characters();
  const auto* const found = std::ranges::find(characters, character, &Character::code);
  if (found == characters.end()) return std::nullopt;
  return static_cast<std::uint8_t>(found - characters.begin());
}

}  // namespace softvox
