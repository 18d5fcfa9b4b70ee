#include "hud/block_grid.h"

#include <algorithm>

#include "hud/block_icon.h"
#include "hud/theme.h"

namespace softvox::hud {
namespace {

constexpr int kGridColumns = 13;
constexpr int kSmallestCell = 22;
constexpr int kLargestCell = 42;
constexpr int kGridPadding = 8;
constexpr int kNameHeight = 18;

}  // namespace

std::vector<Block> selectable_blocks(const BlockTable& kinds) {
  std::vector<Block> blocks;
  for (int id = 0; id < kinds.size(); ++id) {
    const auto block = static_cast<Block>(id);
    if (kinds.is_defined(block) && kinds[block].shape != Shape::empty) blocks.push_back(block);
  }
  if (blocks.empty()) blocks.push_back(Block::stone);  // A world file may redefine every block as invisible.
  return blocks;
}

BlockGrid::BlockGrid(const BlockTable& kinds, Block selected, const glm::ivec2& size)
    : kinds_(&kinds), blocks_(selectable_blocks(kinds)) {
  resize(size);
  picker_.set_focus(static_cast<int>(std::lower_bound(blocks_.begin(), blocks_.end(), selected) - blocks_.begin()));
}

void BlockGrid::resize(const glm::ivec2& size) {
  const Rect room = Rect{0, kNameHeight, size.x, size.y - kNameHeight}.grown(-2 * kGridPadding);
  const int side = std::clamp(room.width / kGridColumns, kSmallestCell, kLargestCell);
  picker_.arrange(room, glm::ivec2(side), std::min(kGridColumns, room.width / side), static_cast<int>(blocks_.size()));
}

void BlockGrid::draw(Canvas& canvas) const {
  const Rect panel = picker_.bounds().grown(kGridPadding);
  const Rect name{panel.x, panel.y - kNameHeight, panel.width, kNameHeight};
  canvas.fill(name, kButtonColour);
  canvas.centred_text(name, (*kinds_)[focused()].name, kAccentColour);
  canvas.fill(panel, kPanelColour);
  canvas.fill(picker_.cell(picker_.focus()), kFocusColour);
  canvas.outline(picker_.cell(picker_.focus()), raster::kWhite);
  for (int index = picker_.first_shown(); index < picker_.end_shown(); ++index) {
    const Rect icon = picker_.cell(index).grown(-kMargin);
    draw_block_icon(canvas, (*kinds_)[blocks_[index]], {icon.x, icon.y}, icon.width);
  }
  picker_.draw_scroll_bar(canvas);
}

}  // namespace softvox::hud
