#include "formats/texture_pack/sheets.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "base/skin.h"
#include "formats/texture_pack/terrain_layout.h"

namespace softvox {
namespace {

constexpr int kSheetColumns = TexturePack::kTilesPerRow;
constexpr int kMinTileRows = 16;
constexpr int kMaxTileRows = 32;
constexpr int kMinTileSide = 8;
constexpr int kMaxTileSide = 128;
constexpr int kSpaceAdvance = 4;

bool is_power_of_two(int number) { return std::has_single_bit(static_cast<unsigned>(number)); }

/// The width of the glyph's ink, and a gap of one unit.
std::uint8_t advance_of(const Image& font, int character) {
  if (character == ' ') return kSpaceAdvance;
  const int cell = font.width / kSheetColumns;
  int ink = 0;
  for (int y = 0; y < cell; ++y)
    for (int x = ink; x < cell; ++x)
      if (alpha_of(font.at(character % kSheetColumns * cell + x, character / kSheetColumns * cell + y)) >= 128)
        ink = x + 1;
  return static_cast<std::uint8_t>((ink * kFontCellUnits + cell - 1) / cell + 1);
}

}  // namespace

Image resampled(const Image& image, int width, int height) {
  Image result(width, height);
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x)
      result.at(x, y) = image.at(x * image.width / width, y * image.width / width % image.height);
  return result;
}

void set_terrain(TexturePack& pack, const Image& sheet) {
  if (!is_power_of_two(sheet.width) || sheet.width < kSheetColumns || sheet.height < sheet.width / kSheetColumns)
    throw Error("the terrain is {}x{}, but must be rows of 16 square tiles, with a width that is a power of two",
                sheet.width, sheet.height);
  const int tile = std::clamp(sheet.width / kSheetColumns, kMinTileSide, kMaxTileSide);
  const int rows = std::min(sheet.height / (sheet.width / kSheetColumns), kMaxTileRows);
  const Image built_in = resampled(pack.terrain, tile * kSheetColumns, tile * std::max(rows, kMinTileRows));
  Image terrain = built_in;
  std::ranges::copy(resampled(sheet, terrain.width, tile * rows).pixels, terrain.pixels.begin());
  pack.terrain = in_classic_layout(terrain, built_in);
}

void set_font(TexturePack& pack, Image sheet) {
  if (sheet.width != sheet.height || sheet.width % kSheetColumns != 0)
    throw Error("the font is {}x{}, but must be a square of 16 by 16 cells", sheet.width, sheet.height);
  // In a sheet with no transparency, the cell of the space shows the colour of the background.
  if (std::ranges::all_of(sheet.pixels, [](Pixel pixel) { return alpha_of(pixel) == 255; }))
    std::ranges::replace(sheet.pixels, Pixel{sheet.at(0, ' ' / kSheetColumns * sheet.width / kSheetColumns)}, Pixel{0});
  pack.font = std::move(sheet);
  for (int character = 0; character < std::ssize(pack.advances); ++character)
    pack.advances[character] = advance_of(pack.font, character);
}

void set_skin(TexturePack& pack, const Image& sheet) {
  if (sheet.width != sheet.height && sheet.width != 2 * sheet.height)
    throw Error("the skin is {}x{}, but must be square, or twice as wide as high", sheet.width, sheet.height);
  const int width = std::max(Skin::kUsualWidth, static_cast<int>(std::bit_ceil(static_cast<unsigned>(sheet.width))));
  // The lower half of a square skin holds parts that our figures do not have.
  pack.skin = resampled(sheet, width, width / 2);
  pack.player_skin = pack.skin;
}

}  // namespace softvox
