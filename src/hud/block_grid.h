#pragma once

#include <vector>

#include "hud/picker.h"
#include "world/block_table.h"

namespace softvox::hud {

/// The blocks that a player can select, by rising id: all that are defined and can be seen.
std::vector<Block> selectable_blocks(const BlockTable& kinds);

/// All of a world's blocks, to choose one from.
class BlockGrid {
 public:
  /// `kinds` must outlive the grid. `size` is that of the canvas.
  BlockGrid(const BlockTable& kinds, Block selected, const glm::ivec2& size);

  void resize(const glm::ivec2& size);
  Picker& picker() { return picker_; }
  Block focused() const { return blocks_[picker_.focus()]; }

  void draw(Canvas& canvas) const;

 private:
  const BlockTable* kinds_;
  std::vector<Block> blocks_;
  Picker picker_;
};

}  // namespace softvox::hud
