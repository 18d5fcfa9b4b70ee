#include "terminal/output/screen_writer.h"

#include <algorithm>
#include <utility>

#include "terminal/output/kitty.h"
#include "terminal/output/pen.h"
#include "terminal/output/sixel.h"

namespace softvox::terminal {
namespace {

/// Pixels are compared and sent in tiles of this many cells. Six rows of any height are whole bands of sixel.
constexpr glm::ivec2 kTileCells{24, 6};
/// The colour behind text is only the mean of a picture's, so it need not follow that closely.
constexpr Roughness kOverPixels{.tolerance = 2};

}  // namespace

ScreenWriter::ScreenWriter(const Layout& layout, const Features& features)
    : layout_(layout),
      features_(features),
      cells_(layout.cells,
             has_pixels(layout.graphics) ? features.has_true_colour : layout.graphics == Graphics::blocks) {}

std::string ScreenWriter::write(const Image& frame, const hud::TextGrid& text, double rate) {
  std::string out;
  if (!std::exchange(has_cleared_, true)) {
    if (features_.has_kitty_graphics) out += kRemoveKittyPictures;
    out += "\x1b[m\x1b[2J";
  }
  const std::vector<ScreenCell> wanted = cells_of(frame, text, layout_.graphics);
  if (!has_pixels(layout_.graphics)) {
    cells_.write_for_rate(wanted, rate, out);
    return out;
  }
  cells_.write(wanted, kOverPixels, out.max_size(), out);
  Image picture = with_room_for_text(frame, wanted);
  if (layout_.graphics == Graphics::kitty) {
    write_kitty(picture, out);
  } else {
    write_sixel(picture, out);
    cells_.write(wanted, kOverPixels, out.max_size(), out);
  }
  shown_ = std::move(picture);
  return out;
}

Image ScreenWriter::with_room_for_text(Image frame, std::span<const ScreenCell> cells) const {
  for (int index = 0; index < std::ssize(cells); ++index) {
    const ScreenCell& cell = cells[index];
    if (cell.kind != ScreenCell::Kind::text && cell.kind != ScreenCell::Kind::tail) continue;
    const bool is_sixel = layout_.graphics == Graphics::sixel;
    if (!is_sixel && cell.second == kNoColour) continue;
    const glm::ivec2 corner = glm::ivec2(index % layout_.cells.x, index / layout_.cells.x) * layout_.cell_pixels;
    for (int y = corner.y; y < corner.y + layout_.cell_pixels.y; ++y)
      std::fill_n(&frame.at(corner.x, y), layout_.cell_pixels.x, is_sixel ? kNoColour : cell.second);
  }
  return frame;
}

Image ScreenWriter::part_of(const Image& frame, const Area& area) const {
  const glm::ivec2 corner = area.first * layout_.cell_pixels;
  const glm::ivec2 size = (area.end - area.first) * layout_.cell_pixels;
  Image part(size.x, size.y);
  for (int y = 0; y < size.y; ++y) std::copy_n(&frame.at(corner.x, corner.y + y), size.x, &part.at(0, y));
  return part;
}

std::vector<ScreenWriter::Area> ScreenWriter::changed_tiles(const Image& frame) const {
  const glm::ivec2 size(layout_.cells.x, rows_with_pixels(layout_.graphics, layout_.cells.y));
  std::vector<Area> tiles;
  for (glm::ivec2 first(0); first.y < size.y; first.y += kTileCells.y) {
    for (first.x = 0; first.x < size.x; first.x += kTileCells.x) {
      const Area tile{first, glm::min(first + kTileCells, size)};
      if (shown_.pixels.empty() || part_of(frame, tile) != part_of(shown_, tile)) tiles.push_back(tile);
    }
  }
  return tiles;
}

void ScreenWriter::write_kitty(const Image& frame, std::string& out) {
  for (const Area& tile : changed_tiles(frame)) {
    const glm::ivec2 number = tile.first / kTileCells;
    out += move_to(tile.first);
    out += kitty_tile(part_of(frame, tile), 1 + number.y * layout_.cells.x + number.x, tile.end - tile.first,
                      layout_.screen_pixels);
  }
}

void ScreenWriter::write_sixel(const Image& frame, std::string& out) {
  // Each picture brings its own colours, and costs the terminal a buffer. So rows of tiles that touch go as one.
  std::vector<Area> areas;
  for (const Area& tile : changed_tiles(frame)) {
    if (areas.empty() || tile.first.y > areas.back().end.y) areas.push_back(tile);
    areas.back() = {glm::min(areas.back().first, tile.first), glm::max(areas.back().end, tile.end)};
  }
  const glm::ivec2 most = glm::max(features_.largest_sixel / layout_.screen_pixels, 1);
  for (const Area& area : areas) {
    for (glm::ivec2 first = area.first; first.y < area.end.y; first.y += most.y) {
      for (first.x = area.first.x; first.x < area.end.x; first.x += most.x) {
        const Area piece{first, glm::min(first + most, area.end)};
        out += move_to(first);
        out +=
            sixel_picture(part_of(frame, piece), (piece.end - first) * layout_.screen_pixels, features_.sixel_colours);
      }
    }
    // The last band of a picture may reach into the next row.
    cells_.forget_text(area.first, area.end + glm::ivec2(0, 1));
  }
}

}  // namespace softvox::terminal
