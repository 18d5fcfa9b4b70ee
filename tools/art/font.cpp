#include "glyphs.h"
#include "sheets.h"

namespace softvox::art {
namespace {

constexpr int kCell = 8;
constexpr int kCellsPerRow = 16;
constexpr int kAccentRows = 2;
constexpr int kFullBlock = 219;
constexpr Ramp kInk{0xffffff};

struct Accent {
  std::string_view picture;
  std::string_view bases;       ///< The plain letters that take it.
  std::string_view characters;  ///< What each of them becomes, in code page 437.
  int row = 0;
};

constexpr Accent kAccents[] = {
    {"....000 ...0...", "eEaiou", "\x82\x90\xa0\xa1\xa2\xa3"},         // acute
    {"000.... ...0...", "aeiou", "\x85\x8a\x8d\x95\x97"},              // grave
    {"..000.. .0...0.", "aeiou", "\x83\x88\x8c\x93\x96"},              // circumflex
    {".00.00.", "uaeiAoyOU", "\x81\x84\x89\x8b\x8e\x94\x98\x99\x9a"},  // diaeresis
    {"..000.. ..0.0..", "aA", "\x86\x8f"},                             // ring
    {".00000.", "nN", "\xa4\xa5"},                                     // tilde, flat so as to clear the letter
    {"..000..", "Cc", "\x80\x87", kCell - 1},                          // cedilla
};

Image plain_glyph(char character) {
  for (const GlyphStrip& strip : kGlyphStrips) {
    const std::size_t position = strip.characters.find(character);
    if (position == std::string_view::npos) continue;
    const Grid<char> picture = read_picture(strip.picture);
    const int left = static_cast<int>(position) * kCell;
    return paint([&](int x, int y) { return picture(left + x, y) == '#' ? kInk[0] : Color{}; }, kCell - 1, kCell);
  }
  return Image(kCell, kCell);
}

/// Frees the rows above a letter: a capital loses two of its middle rows, and an i its dot.
Image lowered_glyph(char letter) {
  constexpr std::array kKeptRows = {0, 2, 3, 4, 6, 7};
  const Image glyph = plain_glyph(letter);
  const auto pixel = [&](int x, int y) {
    if (y < kAccentRows) return Color{};
    return glyph(x, letter < 'a' ? kKeptRows.at(static_cast<std::size_t>(y - kAccentRows)) : y);
  };
  return paint(pixel, glyph.width(), kCell);
}

}  // namespace

Image font_sheet() {
  Image sheet(kCellsPerRow * kCell, kCellsPerRow * kCell);
  const auto place = [&](int code, const Image& glyph) {
    stamp(sheet, glyph, code % kCellsPerRow * kCell, code / kCellsPerRow * kCell);
  };
  for (const GlyphStrip& strip : kGlyphStrips) {
    for (const char character : strip.characters) place(static_cast<unsigned char>(character), plain_glyph(character));
  }
  for (const Accent& accent : kAccents) {
    for (std::size_t i = 0; i < accent.bases.size(); ++i) {
      Image glyph = accent.row == 0 ? lowered_glyph(accent.bases[i]) : plain_glyph(accent.bases[i]);
      stamp(glyph, sprite(accent.picture, kInk), 0, accent.row);
      place(static_cast<unsigned char>(accent.characters.at(i)), glyph);
    }
  }
  // The full block alone takes its last column, so that a run of them makes a bar.
  place(kFullBlock, paint([](int, int) { return kInk[0]; }, kCell, kCell));
  return sheet;
}

}  // namespace softvox::art
