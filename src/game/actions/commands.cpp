// Running the commands of game/commands/command.h.
#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/face.h"
#include "base/text.h"
#include "game/actions/turn.h"
#include "game/aim.h"
#include "game/commands/block_names.h"

namespace softvox {
namespace {

std::string size_text(const WorldSize& size) { return fmt::format("{}x{}x{}", size.x, size.y, size.z); }

std::string blocks_text(std::size_t count) { return count == 1 ? "1 block" : fmt::format("{} blocks", count); }

Block block_for(const Turn& turn, const std::string& name) {
  const std::optional<Block> block = find_block(turn.world.kinds(), name);
  if (!block) throw Error("this world has no block {}; give a block's name or id", in_quotes(name));
  return *block;
}

/// The part of a box that a command works on: all of it if the world can grow to hold it, or else what is in the world.
CellBox usable_part(const Turn& turn, const CellBox& box, bool may_grow) {
  const CellBox part = may_grow && can_grow(turn.world) ? box : intersection(box, turn.world.bounds());
  if (part.is_empty()) throw Error("that is outside the world, which is {} blocks", size_text(turn.world.size()));
  if (cell_count(part.size()) > kMaxCommandCells)
    throw Error("{} is too large; a command takes at most {} cells", size_text(part.size()), kMaxCommandCells);
  return part;
}

CellBox given_or_selected(const Turn& turn, const std::optional<CellBox>& box) {
  if (box) return *box;
  if (const std::optional<CellBox> selected = turn.player.selection.box()) return *selected;
  throw Error("nothing is selected; mark two corners first, or give their coordinates");
}

/// Makes one step that puts `block_at(offset, block)` into each cell of a box. It is given the cell's offset in the box
/// and its present block, and returns none to leave the cell alone. Returns how many blocks changed.
template <class BlockAt>
std::size_t rewrite(const Turn& turn, CellBox box, Deed deed, const BlockAt& block_at) {
  const Reason reason = turn.begin_step_in(box, deed, Cause::command);
  std::vector<Edit>& edits = turn.events.edits;
  const std::size_t earlier_edits = edits.size();
  if (edits.empty()) edits.reserve(cell_count(box.size()));
  // Going chunk by chunk keeps the world's cells and the history's records in the cache.
  for_each_cell(chunk_of(box.first), chunk_of(box.last), [&](const ChunkPlace& place) {
    const CellBox part = intersection(box, cells_of(place));
    for_each_cell(part.first, part.last, [&](const Cell& cell) {
      if (const std::optional<Block> block = block_at(cell - box.first, turn.world.at(cell)))
        turn.editor.set(cell, turn.physics.as_placed(*block), reason);
    });
  });
  turn.physics.wake_after(std::span(edits).subspan(earlier_edits), reason.step);
  turn.state.make_room_for_bodies(turn.world);
  return edits.size() - earlier_edits;
}

void run(const Turn& turn, const Fill& fill) {
  const Block block = fill.block ? block_for(turn, *fill.block) : turn.player.selected;
  const CellBox box = usable_part(turn, given_or_selected(turn, fill.box), block != Block::air);
  const auto is_on_side = [&](const Cell& offset, int axis) {
    return offset[axis] == 0 || offset[axis] == box.size()[axis] - 1;
  };
  const std::size_t count = rewrite(turn, box, Deed::filled, [&](const Cell& offset, Block) -> std::optional<Block> {
    if (fill.shape == FillShape::solid || is_on_side(offset, 0) || is_on_side(offset, 2)) return block;
    if (fill.shape == FillShape::walls) return std::nullopt;
    return is_on_side(offset, 1) ? block : Block::air;
  });
  const std::string& name = turn.world.kinds()[block].name;
  if (fill.shape == FillShape::solid) return turn.reply(fmt::format("Filled {} with {}", blocks_text(count), name));
  turn.reply(fmt::format("Built {} of {}", fill.shape == FillShape::walls ? "walls" : "a room", name));
}

void run(const Turn& turn, const Replace& replace) {
  const Block from = block_for(turn, replace.from);
  const Block to = block_for(turn, replace.to);
  const CellBox box = usable_part(turn, given_or_selected(turn, replace.box), from == Block::air && to != Block::air);
  const std::size_t count = rewrite(turn, box, Deed::replaced, [&](const Cell&, Block block) {
    return block == from ? std::optional(to) : std::nullopt;
  });
  turn.reply(fmt::format("Replaced {} with {}", blocks_text(count), turn.world.kinds()[to].name));
}

void run(const Turn& turn, const Copy& copy) {
  const CellBox box = usable_part(turn, given_or_selected(turn, copy.box), false);
  Clipboard clipboard{box.size()};
  clipboard.blocks.reserve(cell_count(box.size()));
  for_each_cell(box.first, box.last, [&](const Cell& cell) { clipboard.blocks.push_back(turn.world.at(cell)); });
  turn.begin_step(
      {.deed = Deed::copied, .clipboard = std::exchange(turn.player.clipboard, CopyOnWrite(std::move(clipboard)))});
  turn.reply(fmt::format("Copied {} blocks", size_text(box.size())));
}

/// The lowest corner of a box that stands where a block would be placed, and stretches away from the player.
Cell corner_ahead(const Turn& turn, const WorldSize& size) {
  const Pose view = turn.player.eye();
  const std::optional<Pick> pick = find_target(turn.world, turn.player, view);
  if (!pick) throw Error("point at a block to paste beside it, or give the coordinates of a corner");
  const Point forward = Pose{.yaw = view.yaw}.forward();
  Cell corner = pick->beyond();
  for (const int axis : {0, 2})
    if (forward[axis] < 0) corner[axis] -= size[axis] - 1;
  return corner;
}

void run(const Turn& turn, const Paste& paste) {
  const Clipboard& clipboard = *turn.player.clipboard;
  if (clipboard.blocks.empty()) throw Error("there is nothing to paste; copy something first");
  const WorldSize size = clipboard.turned_size(paste.quarter_turns);
  const Cell corner = paste.corner ? *paste.corner : corner_ahead(turn, size);
  const CellBox box = usable_part(turn, {corner, corner + size - 1}, true);
  rewrite(turn, box, Deed::pasted, [&](const Cell& offset, Block) {
    return clipboard.turned_at(offset + box.first - corner, paste.quarter_turns);
  });
  turn.reply(fmt::format("Pasted {} blocks{}", size_text(box.size()),
                         box.size() == size ? "" : ", cut off at the world's edge"));
}

void run(const Turn& turn, const Teleport& teleport) {
  turn.begin_step({.deed = Deed::teleported, .feet = turn.player.body.feet});
  go_to(turn, teleport.feet);
}

void run(const Turn& turn, const SetSpawn& command) {
  const Spawn spawn{command.feet.value_or(turn.player.body.feet), turn.player.yaw, turn.player.pitch};
  turn.begin_step({.deed = Deed::set_spawn, .spawn = std::exchange(turn.state.spawn, spawn)});
  turn.reply(fmt::format("The spawn is now at {:.1f}, {:.1f}, {:.1f}", spawn.feet.x, spawn.feet.y, spawn.feet.z));
}

void run(const Turn& turn, const SetReach& command) {
  turn.begin_step({.deed = Deed::set_reach, .reach = std::exchange(turn.player.reach, command.reach)});
  turn.reply(fmt::format("You now reach {} blocks", command.reach));
}

void change_selection(const Turn& turn, const Selection& selection) {
  turn.begin_step({.deed = Deed::selected, .selection = std::exchange(turn.player.selection, selection)});
  if (selection.second)
    turn.reply(fmt::format("Selected {} blocks", size_text(selection.box().value_or(CellBox{}).size())));
  else
    turn.reply(selection.first ? "Marked one corner. Now mark the opposite one" : "Nothing is selected");
}

void run(const Turn& turn, const Mark& mark) {
  const std::optional<Pick> pick = find_target(turn.world, turn.player, turn.player.eye());
  const Cell cell = mark.cell.value_or(pick ? pick->cell : cell_at(turn.player.body.feet));
  const Selection& old = turn.player.selection;
  change_selection(turn, old.first && !old.second ? Selection{old.first, cell} : Selection{cell});
}

void run(const Turn& turn, const SelectBox& select) {
  change_selection(turn, select.box ? Selection{select.box->first, select.box->last} : Selection{});
}

/// The side of a box that is furthest along the player's line of sight.
Face side_ahead(const Player& player) {
  const Point forward = player.eye().forward();
  int axis = 0;
  for (const int other : {1, 2})
    if (std::abs(forward[other]) > std::abs(forward[axis])) axis = other;
  return face_along(axis, forward[axis] > 0);
}

void run(const Turn& turn, const Extend& extend) {
  const std::optional<CellBox> selected = turn.player.selection.box();
  if (!selected) throw Error("nothing is selected; mark two corners first");
  const Face side =
      extend.side == Extend::Side::ahead ? side_ahead(turn.player) : face_along(1, extend.side == Extend::Side::up);
  CellBox box = *selected;
  Cell& corner = is_positive(side) ? box.last : box.first;
  corner += extend.blocks * normal_of(side);
  if (box.is_empty())
    throw Error("that would leave nothing of the selection, which is {}", size_text(selected->size()));
  if (std::abs(corner[axis_of(side)]) > kMaxFeetCoordinate) throw Error("that is too far outside the world");
  change_selection(turn, {box.first, box.last});
}

}  // namespace

void run_command(const Turn& turn, const Command& command) {
  std::visit([&](const auto& which) { run(turn, which); }, command);
}

}  // namespace softvox
