#include <cstdlib>

#include "glyphs.h"
#include "sheets.h"

namespace softvox::art {
namespace {

constexpr int kCell = 8;
constexpr int kCellsPerRow = 16;
constexpr int kAccentRows = 2;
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

/// For each character that draws boxes: how many lines leave its middle upwards, to the right, down and to the left.
constexpr int kFirstBoxCharacter = 0xb3;
constexpr std::string_view kBoxArms[] = {
    "1010", "1011", "1012", "2021", "0021", "0012", "2022", "2020", "0022", "2002", "2001", "1002", "0011", "1100",
    "1101", "0111", "1110", "0101", "1111", "1210", "2120", "2200", "0220", "2202", "0222", "2220", "0202", "2222",
    "1202", "2101", "0212", "0121", "2100", "1200", "0210", "0120", "2121", "1212", "1001", "0110"};

/// A single line is two pixels wide. A double line is the outline of one.
bool box_has_ink(std::string_view arms, int x, int y) {
  // How far the pixel is from the middle along each arm, in half pixels.
  const std::array along = {kCell - 1 - 2 * y, 2 * x - (kCell - 1), 2 * y - (kCell - 1), kCell - 1 - 2 * x};
  bool in_single = false, in_outline = false, between_double = false, crosses = false;
  for (std::size_t arm = 0; arm < along.size(); ++arm) {
    const auto within = [&](int reach) { return along[arm] >= -reach && std::abs(along[(arm + 1) % 4]) <= reach; };
    in_single |= arms[arm] == '1' && within(1);
    crosses |= arms[arm] == '1' && arms[(arm + 2) % 4] == '1' && within(1);
    in_outline |= arms[arm] == '2' && within(3);
    between_double |= arms[arm] == '2' && within(1);
  }
  return crosses || ((in_single || in_outline) && !between_double);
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
  // These alone take their cell's last column, so that they join their neighbours.
  const auto fill_cell = [&](int code, const auto& has_ink) {
    place(code, paint([&](int x, int y) { return has_ink(x, y) ? kInk[0] : Color{}; }, kCell, kCell));
  };
  int code = kFirstBoxCharacter;
  for (const std::string_view arms : kBoxArms) fill_cell(code++, [&](int x, int y) { return box_has_ink(arms, x, y); });
  fill_cell(0xb0, [](int x, int y) { return (x + 2 * y) % 4 == 0; });  // The three shades.
  fill_cell(0xb1, [](int x, int y) { return (x + y) % 2 == 0; });
  fill_cell(0xb2, [](int x, int y) { return (x + 2 * y) % 4 != 0; });
  fill_cell(0xdb, [](int, int) { return true; });  // The full block, and its halves.
  fill_cell(0xdc, [](int, int y) { return y >= kCell / 2; });
  fill_cell(0xdd, [](int x, int) { return x < kCell / 2; });
  fill_cell(0xde, [](int x, int) { return x >= kCell / 2; });
  fill_cell(0xdf, [](int, int y) { return y < kCell / 2; });
  return sheet;
}

}  // namespace softvox::art
