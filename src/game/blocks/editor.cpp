#include "game/blocks/editor.h"

namespace softvox {

Content Editor::at(const Cell& cell) const {
  const Block block = world_.at(cell);
  return {block, is_still_liquid(block) && state_.staying.contains(cell - state_.origin)};
}

[[gnu::flatten]] bool Editor::set(Cell cell, const Content& content, const Reason& reason) {
  const Content before = at(cell);
  if (before == content || !world_.contains(cell)) return false;
  const Cell fixed = cell - state_.origin;
  if (is_visitor_step(reason.step)) {
    state_.history.forget(fixed);
    events_.visitor_changes.push_back({fixed, before, content, reason.step});
  } else {
    state_.history.record(fixed, before, reason.step);
  }
  write(cell, before, content, reason);
  return true;
}

[[gnu::flatten]] void Editor::swap_cells(StepId step, EntityId player) {
  state_.history.for_each_record(step, [&](const Cell& fixed, Content& other) {
    const Cell cell = fixed + state_.origin;
    const Content now = at(cell);
    if (now == other || !world_.contains(cell)) return;
    write(cell, now, other, {Cause::history, step, player});
    other = now;
  });
}

void Editor::claim_blocks_outside(const CellBox& box) {
  for_each_cell(Cell(0), world_.chunk_counts() - 1, [&](const ChunkPlace& place) {
    const CellBox cells = cells_of(place);
    if (intersection(cells, box) == cells || world_.chunk(place).is_air()) return;
    for_each_cell(cells.first, cells.last, [&](const Cell& cell) {
      if (world_.at(cell) != Block::air && !box.contains(cell))
        state_.history.record(cell - state_.origin, {}, state_.history.newest());
    });
  });
}

CellBox Editor::resize(const CellBox& bounds) {
  const Cell shift = -bounds.first;
  const CellBox old_bounds = world_.bounds().moved(shift);
  world_.resize(bounds);
  state_.shift_by(shift);
  state_.make_room_for_bodies(world_);  // Adding the shift rounds, and can move a body that touched a block into it.
  for (const UpdateKind kind : kUpdateKinds)
    std::erase_if(state_.pending[kind], [&](const BlockUpdate& update) { return !world_.contains(update.cell); });

  events_.shift = events_.shift.value_or(Cell(0)) + shift;
  for (Edit& edit : events_.edits) edit.cell += shift;
  for (Sound& sound : events_.sounds) sound.place += Point(shift);
  return old_bounds;
}

void Editor::write(const Cell& cell, const Content& before, const Content& after, const Reason& reason) {
  if (after.stays)
    state_.staying.insert(cell - state_.origin);
  else if (before.stays || is_still_liquid(after.block))
    state_.staying.erase(cell - state_.origin);
  if (world_.set(cell, after.block))
    events_.edits.emplace_back() = {cell, before.block, after.block, reason.cause, reason.player};
}

}  // namespace softvox
