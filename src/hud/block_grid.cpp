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
constexpr int kHelpHeight = 14;

bool is_flowing(const BlockTable& kinds, Block block) {
  return (block == Block::water || block == Block::lava) && kinds[block].liquid != Liquid::none;
}

}  // namespace

std::string title_of(const BlockTable& kinds, Block block) {
  return is_flowing(kinds, block) ? "flowing " + kinds[block].name + ": it spreads!" : kinds[block].name;
}

void draw_block_choice(Canvas& canvas, const BlockTable& kinds, Block block, const Rect& square) {
  draw_block_icon(canvas, kinds[block], {square.x, square.y}, square.width);
  if (!is_flowing(kinds, block)) return;
  const Rect mark{square.right() - kLineHeight, square.bottom() - kLineHeight, kLineHeight, kLineHeight};
  canvas.fill(mark, kButtonColour);
  canvas.centred_text(mark, "→", kAlarmColour);
}

std::vector<Block> selectable_blocks(const BlockTable& kinds) {
  std::vector<Block> blocks;
  for (int id = 0; id < kinds.size(); ++id) {
    const auto block = static_cast<Block>(id);
    if (kinds.is_defined(block) && kinds[block].shape != Shape::empty) blocks.push_back(block);
  }
  if (blocks.empty()) blocks.push_back(Block::stone);  // A world file may redefine every block as invisible.
  return blocks;
}

BlockGrid::BlockGrid(const BlockTable& kinds, std::vector<Block> blocks, Block selected, const glm::ivec2& size)
    : kinds_(&kinds), blocks_(std::move(blocks)) {
  if (blocks_.empty()) blocks_.push_back(selected);
  resize(size);
  const auto found = std::find(blocks_.begin(), blocks_.end(), selected);
  picker_.set_focus(found == blocks_.end() ? 0 : static_cast<int>(found - blocks_.begin()));
}

void BlockGrid::resize(const glm::ivec2& size) {
  const Rect room = Rect{0, kNameHeight, size.x, size.y - kNameHeight - kHelpHeight}.grown(-kGridPadding - kMargin);
  const int side = std::clamp(room.width / kGridColumns, kSmallestCell, kLargestCell);
  picker_.arrange(room, glm::ivec2(side), std::min(kGridColumns, room.width / side), static_cast<int>(blocks_.size()));
}

void BlockGrid::draw(Canvas& canvas, std::string_view help) const {
  const Rect panel = picker_.bounds().grown(kGridPadding);
  const Rect name{panel.x, panel.y - kNameHeight, panel.width, kNameHeight};
  canvas.fill(name, kButtonColour);
  canvas.centred_text(name, title_of(*kinds_, focused()), kAccentColour);
  const Rect footer{panel.x, panel.bottom(), panel.width, kHelpHeight};
  canvas.fill(footer, kButtonColour);
  canvas.centred_text(footer, help, kQuietColour);
  canvas.fill(panel, kPanelColour);
  canvas.fill(picker_.cell(picker_.focus()), kFocusColour);
  canvas.outline(picker_.cell(picker_.focus()), raster::kWhite);
  for (int index = picker_.first_shown(); index < picker_.end_shown(); ++index) {
    draw_block_choice(canvas, *kinds_, blocks_[index], picker_.cell(index).grown(-kMargin));
  }
  picker_.draw_scroll_bar(canvas);
}

}  // namespace softvox::hud
