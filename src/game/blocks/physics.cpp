#include "game/blocks/physics.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/face.h"

namespace softvox {
namespace {

constexpr int kSpongeReach = 2;
constexpr Cell kBelow{0, -1, 0};
constexpr std::array kFlowDirections{kBelow, Cell(-1, 0, 0), Cell(1, 0, 0), Cell(0, 0, -1), Cell(0, 0, 1)};

Tick delay_of(UpdateKind kind) {
  if (kind == UpdateKind::falling) return 0;
  return kind == UpdateKind::water ? kWaterDelay : kLavaDelay;
}

}  // namespace

bool BlockPhysics::would_change(const Cell& cell, const Content& content) const {
  return editor_.at(cell) != content && !(state_.physics && flow_of(content) == Liquid::water && is_kept_dry(cell));
}

void BlockPhysics::change(const Cell& cell, const Content& content, const Reason& reason) {
  const Block old = world_.at(cell);
  if (!would_change(cell, content) || !editor_.set(cell, content, reason) || !state_.physics) return;
  const StepId step = std::max(reason.step, editor_.step_at(cell));
  wake(cell, step);
  for (const Face face : kFaces) wake(cell + normal_of(face), step);

  if (roles_.is(content.block, Block::sponge))
    for_each_cell(cell - kSpongeReach, cell + kSpongeReach, [&](const Cell& near) {
      if (flow_of(editor_.at(near)) == Liquid::water) change(near, {}, {Cause::soaked, step});
    });
  if (roles_.is(old, Block::sponge))
    for_each_cell(cell - (kSpongeReach + 1), cell + (kSpongeReach + 1), [&](const Cell& near) {
      if (flow_of(editor_.at(near)) == Liquid::water) wake(near, step);
    });
}

// A plant depends on the ground below it, on the grass that it spreads from, and on all that is between it and the sun.
void BlockPhysics::grow(const BlockChange& change) {
  StepId step = kNoStep;
  if (state_.history.can_undo()) {
    const auto consider = [&](const Cell& cell) { step = std::max(step, editor_.step_at(cell)); };
    for_each_cell(change.cell - 1, change.cell + Cell(1, 3, 1), consider);
    for_each_cell(change.cell, {change.cell.x, world_.size().y - 1, change.cell.z}, consider);
  }
  this->change(change.cell, {change.block}, {Cause::growth, step});
}

[[gnu::flatten]] void BlockPhysics::wake_after(std::span<const Edit> edits, StepId cause) {
  if (!state_.physics) return;
  const auto wake_beside = [&](const Cell& cell, const Cell& edited) {
    const std::optional<UpdateKind> kind = update_needed(cell);
    if (!kind) return;
    const StepId step = std::max({cause, editor_.step_at(cell), editor_.step_at(edited)});
    if (step != kNoStep) schedule(*kind, cell, step);
  };
  for (const Edit& edit : edits) {
    if (roles_.moves(edit.after)) wake_beside(edit.cell, edit.cell);
    if (edit.after != Block::air) continue;
    for (const Face face : kFaces)
      if (const Cell beside = edit.cell + normal_of(face); roles_.moves(world_.at(beside)))
        wake_beside(beside, edit.cell);
  }
}

void BlockPhysics::run_updates() {
  run_queue(UpdateKind::water, kMaxFlowsPerTick);
  run_queue(UpdateKind::lava, kMaxFlowsPerTick);
  run_queue(UpdateKind::falling, kMaxDropsPerTick);
}

void BlockPhysics::run_queue(UpdateKind kind, int budget) {
  PendingUpdates::Queue& queue = state_.pending[kind];
  std::vector<BlockUpdate> blocked;
  for (; budget > 0 && !queue.empty() && queue.front().due <= state_.tick; --budget) {
    const BlockUpdate update = queue.front();
    queue.pop_front();
    if (std::ranges::find(blocked, update.cell, &BlockUpdate::cell) != blocked.end()) continue;
    const bool done = kind == UpdateKind::falling
                          ? drop(update)
                          : flow(update, kind == UpdateKind::water ? Liquid::water : Liquid::lava);
    if (!done) blocked.push_back({update.cell, state_.tick + std::max<Tick>(delay_of(kind), 1), update.step});
  }
  for (const BlockUpdate& update : blocked) state_.pending.add(kind, update);
}

// A block with nowhere to go needs no update: whatever later opens a way wakes it again.
std::optional<UpdateKind> BlockPhysics::update_needed(const Cell& cell) const {
  const Content content = editor_.at(cell);
  if (roles_.falls(content.block) && can_drop_into(cell + kBelow)) return UpdateKind::falling;
  const Liquid liquid = flow_of(content);
  const auto is_open = [&](const Cell& direction) { return can_flow_into(cell + direction, liquid); };
  if (liquid == Liquid::none || std::ranges::none_of(kFlowDirections, is_open)) return std::nullopt;
  return liquid == Liquid::water ? UpdateKind::water : UpdateKind::lava;
}

void BlockPhysics::schedule(UpdateKind kind, const Cell& cell, StepId step) {
  state_.pending.add(kind, {cell, state_.tick + delay_of(kind), step});
}

void BlockPhysics::wake(const Cell& cell, StepId step) {
  if (const std::optional<UpdateKind> kind = update_needed(cell)) schedule(*kind, cell, step);
}

bool BlockPhysics::can_flow_into(const Cell& cell, Liquid liquid) const {
  const Block block = world_.at(cell);
  if (block == Block::air) return world_.contains(cell);
  const Liquid other = roles_.flow_of(block);
  return other != Liquid::none && other != liquid && roles_.is_built_in(Block::stone) && !editor_.at(cell).stays;
}

bool BlockPhysics::can_drop_into(const Cell& cell) const {
  const Block block = world_.at(cell);
  return cell.y >= 0 && (block == Block::air || roles_.flow_of(block) != Liquid::none);
}

bool BlockPhysics::is_kept_dry(const Cell& cell) const {
  bool found = false;
  for_each_cell(cell - kSpongeReach, cell + kSpongeReach,
                [&](const Cell& near) { found = found || world_.at(near) == Block::sponge; });
  return found && roles_.is_built_in(Block::sponge);
}

bool BlockPhysics::flow(const BlockUpdate& update, Liquid liquid) {
  const Content content = editor_.at(update.cell);
  if (flow_of(content) != liquid) return true;
  const Reason reason{Cause::flow, std::max(update.step, editor_.step_at(update.cell))};
  bool done = true;
  for (const Cell& direction : kFlowDirections) {
    const Cell next = update.cell + direction;
    if (!can_flow_into(next, liquid)) continue;
    if (world_.at(next) == Block::air)
      change(next, content, reason);
    else if (state_.has_body_in(next))
      done = false;
    else
      change(next, {Block::stone}, reason);
  }
  return done;
}

bool BlockPhysics::drop(const BlockUpdate& update) {
  const Cell& cell = update.cell;
  const Block block = world_.at(cell);
  if (!roles_.falls(block)) return true;
  Cell floor = cell;
  while (can_drop_into(floor + kBelow)) floor += kBelow;
  if (floor == cell) return true;

  const Cell rest(cell.x, state_.lowest_above_bodies(floor, cell.y - 1), cell.z);
  if (rest == cell) return false;
  // Both changes belong to one step, so that undoing it neither loses nor doubles the block.
  const Reason reason{Cause::fall, std::max({update.step, editor_.step_at(cell), editor_.step_at(rest)})};
  change(cell, {}, reason);
  change(rest, {block}, reason);  // If it stopped above a body, this wakes it, and it waits there.
  return true;
}

}  // namespace softvox
