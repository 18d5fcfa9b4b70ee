// What a visitor does. A visitor's own program picks the cells to edit, so these actions name a cell, where those of
// input.h work on the player's target.
#pragma once

#include <variant>

#include "game/blocks/content.h"
#include "game/input.h"

namespace softvox {

struct BreakAt {
  Cell cell{0};
};

/// A slab that is placed above the same slab, or into its cell, joins it. Fire that is placed beside TNT sets that off.
struct PlaceAt {
  Cell cell{0};
  Block block = Block::stone;
};

/// The Action is never an undo or a redo, since a visitor's steps are in a Ledger.
using VisitorAction = std::variant<BreakAt, PlaceAt, Action>;

/// One cell's part in undoing a visitor's steps.
struct Restoration {
  Cell cell{0};      ///< In fixed coordinates: see GameState::origin.
  Content left;      ///< What the visitor left there. A cell that holds something else by now stays as it is.
  Content original;  ///< What it is to hold again.
};

}  // namespace softvox
