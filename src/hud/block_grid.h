#pragma once

#include <vector>

#include "hud/picker.h"
#include "world/block_table.h"

namespace softvox::hud {

/// The blocks that a player can select, by rising id: all that are defined and can be seen.
std::vector<Block> selectable_blocks(const BlockTable& kinds);

/// A block's name. For a liquid that flows, it warns of that.
std::string title_of(const BlockTable& kinds, Block block);

/// Draws a block's icon in a square. A liquid that flows looks like the still one, so it gets a mark.
void draw_block_choice(Canvas& canvas, const BlockTable& kinds, Block block, const Rect& square);

/// All of a world's blocks, to choose one from.
class BlockGrid {
 public:
  /// `kinds` must outlive the grid. `size` is that of the canvas.
  BlockGrid(const BlockTable& kinds, Block selected, const glm::ivec2& size)
      : BlockGrid(kinds, selectable_blocks(kinds), selected, size) {}
  /// Offers `blocks`, in that order. If there are none, it offers just the one that is selected.
  BlockGrid(const BlockTable& kinds, std::vector<Block> blocks, Block selected, const glm::ivec2& size);

  void resize(const glm::ivec2& size);
  Picker& picker() { return picker_; }
  Block focused() const { return blocks_[picker_.focus()]; }

  /// `help` is one line under the grid.
  void draw(Canvas& canvas, std::string_view help) const;

 private:
  const BlockTable* kinds_;
  std::vector<Block> blocks_;
  Picker picker_;
};

}  // namespace softvox::hud
