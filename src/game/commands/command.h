// The commands that a player types, as values. Each starts a step that can be undone. command_text.h reads and writes
// them, and game/actions/commands.cpp runs them.
//
// A block is given as its name or id, since what that means depends on the world: see find_block(). Where a box is
// left out, the command works on the player's selection.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "world/cell_box.h"

namespace softvox {

/// The most cells that one command works on: as many as a world of the default size has.
inline constexpr std::int64_t kMaxCommandCells = std::int64_t{1} << 22;

enum class FillShape : std::uint8_t {
  solid,
  walls,   ///< The four upright sides. What is between them stays.
  hollow,  ///< All six sides, with air inside.
};

struct Fill {
  std::optional<CellBox> box{};
  std::optional<std::string> block{};  ///< None for the held block.
  FillShape shape = FillShape::solid;

  bool operator==(const Fill&) const = default;
};

struct Replace {
  std::optional<CellBox> box;
  std::string from;
  std::string to;

  bool operator==(const Replace&) const = default;
};

struct Copy {
  std::optional<CellBox> box{};

  bool operator==(const Copy&) const = default;
};

struct Paste {
  std::optional<Cell> corner{};  ///< The lowest corner. None pastes beside the target, stretching away from the player.
  int quarter_turns = 0;         ///< From 0 to 3, clockwise as seen from above.

  bool operator==(const Paste&) const = default;
};

struct Teleport {
  Point feet{0};

  bool operator==(const Teleport&) const = default;
};

struct SetSpawn {
  std::optional<Point> feet{};  ///< None for where the player is.

  bool operator==(const SetSpawn&) const = default;
};

struct SetReach {
  double reach = 0;  ///< From 1 to kMaxReach.

  bool operator==(const SetReach&) const = default;
};

/// Marks the first corner of a new selection, or the second one of a selection that has only its first.
struct Mark {
  std::optional<Cell> cell{};  ///< None for the target or, without one, the cell of the player's feet.

  bool operator==(const Mark&) const = default;
};

struct SelectBox {
  std::optional<CellBox> box{};  ///< None selects nothing.

  bool operator==(const SelectBox&) const = default;
};

/// Moves one side of the selection, which reaches cells that cannot be pointed at: in the ground, or in the air.
struct Extend {
  enum class Side : std::uint8_t { ahead, up, down };

  Side side = Side::ahead;
  int blocks = 0;  ///< Outwards, or inwards if negative.

  bool operator==(const Extend&) const = default;
};

using Command = std::variant<Fill, Replace, Copy, Paste, Teleport, SetSpawn, SetReach, Mark, SelectBox, Extend>;

}  // namespace softvox
