// Breaking, placing and setting off one block at a time.
#include "base/error.h"
#include "base/face.h"
#include "game/actions/turn.h"
#include "game/aim.h"
#include "game/blocks/saplings.h"
#include "game/blocks/tnt.h"

namespace softvox {
namespace {

/// What two of a slab make, if the block is one.
std::optional<Block> stacked(const Turn& turn, Block slab) {
  const BlockRoles& roles = turn.roles;
  if (turn.state.is_remote) return std::nullopt;
  if (roles.is(slab, Block::slab) && roles.is_built_in(Block::double_slab)) return Block::double_slab;
  if (roles.is(slab, Block::cobblestone_slab) && roles.is_built_in(Block::cobblestone)) return Block::cobblestone;
  return std::nullopt;
}

void place_in(const Turn& turn, const Cell& cell, Block block, bool is_sapling = false) {
  const Content content = turn.physics.as_placed(block);
  if (!turn.physics.would_change(cell, content)) return;
  CellBox box{cell, cell};
  const Reason reason = turn.begin_step_in(box, Deed::placed, Cause::placed);
  turn.physics.change(box.first, content, reason);
  turn.make_sound(Sound::Kind::placed, box.first, block);
  if (is_sapling) plant_sapling(turn, box.first, reason.step);
}

void break_cell(const Turn& turn, const Cell& cell) {
  if (turn.is_floor(cell)) return;
  const Block block = turn.world.at(cell);
  const bool is_watched = turn.state.players.front().presence == Presence::playing;
  if (is_watched) burst_block(turn.state.particles, cell, block, turn.state.random);
  turn.physics.change(cell, {}, turn.begin_step({Deed::broke}, Cause::broken));
  turn.make_sound(Sound::Kind::broken, cell, block);
}

void ignite(const Turn& turn, const Cell& cell) {
  light_fuse(turn, cell, turn.begin_step({Deed::lit}).step);
  turn.make_sound(Sound::Kind::fuse, cell, Block::tnt);
}

/// Puts the held block into a cell, where it joins a slab of its own kind.
void place_held(const Turn& turn, const Cell& cell) {
  const Block held = turn.player.selected;
  const std::optional<Block> pair = stacked(turn, held);
  const bool stacks = pair && turn.world.at(cell) == held;
  if (!stacks && !is_vacant(turn.world, cell)) return;
  if (!turn.world.contains(cell) && turn.state.is_remote) return;
  if (!turn.world.contains(cell) && !can_grow(turn.world)) throw Error("that is outside the world");

  const Block block = stacks ? *pair : held;
  const BlockKind& kind = turn.world.kinds()[block];
  // A visitor's own program has checked that body, and knows better than we do where it is.
  const EntityId ignored = turn.player.presence == Presence::visiting ? turn.player.id : EntityId::none;
  if (kind.solid && turn.state.has_body_in(kind.box.moved(Point(cell)), ignored)) return;
  place_in(turn, cell, block, block == Block::bush);
}

}  // namespace

void break_target(const Turn& turn) {
  if (const std::optional<Pick> pick = find_target(turn.world, turn.player, turn.player.eye()))
    break_cell(turn, pick->cell);
}

void place_classic(const Turn& turn) {
  const std::optional<Placement> place = find_placement(turn.world, turn.state, turn.player, turn.player.eye());
  if (place && place->allowed) place_in(turn, place->cell, turn.player.selected);
}

void place_block(const Turn& turn) {
  const std::optional<Pick> pick = find_target(turn.world, turn.player, turn.player.eye());
  if (!pick) return;
  const Block held = turn.player.selected;
  const bool lights = turn.roles.is(held, Block::fire) && !turn.state.is_remote;
  if (lights && can_light_fuse(turn, pick->cell)) return ignite(turn, pick->cell);
  const bool onto_slab = stacked(turn, held) && turn.world.at(pick->cell) == held && pick->face == Face::plus_y;
  place_held(turn, onto_slab ? pick->cell : pick->beyond());
}

void ignite_target(const Turn& turn) {
  const std::optional<Pick> pick = find_target(turn.world, turn.player, turn.player.eye());
  if (!pick || !turn.roles.is(turn.world.at(pick->cell), Block::tnt)) throw Error("point at TNT to set it off");
  if (!turn.state.is_remote && can_light_fuse(turn, pick->cell)) ignite(turn, pick->cell);
}

void carry_out(const Turn& turn, const BreakAt& action) {
  if (!is_vacant(turn.world, action.cell)) break_cell(turn, action.cell);
}

void carry_out(const Turn& turn, const PlaceAt& action) {
  const Cell& cell = action.cell;
  if (!turn.world.contains(cell) || !can_hold(turn.world.kinds(), action.block)) return;
  // A program that stacks slabs by itself reports the block that results.
  const Block present = turn.world.at(cell);
  const Block held = stacked(turn, present) == action.block ? present : action.block;
  turn.player.hold(held);
  if (turn.roles.is(held, Block::fire))
    for (const Face face : kFaces)
      if (can_light_fuse(turn, cell + normal_of(face))) return ignite(turn, cell + normal_of(face));
  const Cell below = cell - Cell(0, 1, 0);
  const bool onto_slab = stacked(turn, held) && turn.world.at(below) == held && present != held;
  place_held(turn, onto_slab ? below : cell);
}

}  // namespace softvox
