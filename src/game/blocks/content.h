#pragma once

#include "world/block.h"

namespace softvox {

/// What one cell holds.
struct Content {
  Block block = Block::air;
  bool stays = false;  ///< It is still water or lava that a player placed, and nothing makes it flow.

  bool operator==(const Content&) const = default;
};

}  // namespace softvox
