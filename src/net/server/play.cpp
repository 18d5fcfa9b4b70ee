#include "net/server/play.h"

#include <algorithm>

namespace softvox::net {
namespace {

/// A block is placed one cell beyond the face that is in reach, and that cell's middle is further still. The rest is
/// for a place that is a tick old.
constexpr double kReachTolerance = 3;
constexpr double kLongestStride = 5;

/// A client respawns by itself, and rises from the spawn until it has room.
bool is_respawn(const Room& room, const Peer& peer, const Point& feet) {
  const Point offset = feet - peer.spawn;
  const double highest = room_for_body(room.game.world(), peer.spawn).y;
  return std::max(std::abs(offset.x), std::abs(offset.z)) <= 3 && offset.y >= -3 && feet.y <= highest + 3;
}

bool is_within_margin(const World& world, const Point& feet) {
  return feet == glm::clamp(feet, Point(-kFlightMargin), Point(world.size()) + kFlightMargin);
}

/// Why an edit may not even be tried, or null. `placed` is the world's block, which is air for a break.
const char* objection_to(const Room& room, Peer& peer, const Cell& cell, const std::optional<Block>& placed) {
  const Player& player = room.game.player(peer.entity);
  const double reach = player.reach + kReachTolerance + std::min(peer.last_move, kLongestStride);
  if (!peer.edits.take(room.now)) return "You are building too fast";
  if (glm::distance(player.eye().eye, Point(cell) + 0.5) > reach) return "That is out of your reach";
  if (!placed) return "This world has no such block";
  if (!may_place(room, peer, *placed)) return "Only operators place bedrock, and liquids that flow";
  return may_break(room, peer, room.game.world().at(cell)) ? nullptr : "Only operators break bedrock";
}

}  // namespace

bool may_place(const Room& room, const Peer& peer, Block block) {
  const bool flows = room.roles.is(block, Block::water) || room.roles.is(block, Block::lava);
  return may_break(room, peer, block) && (peer.role != Role::player || !flows);
}

bool may_break(const Room& room, const Peer& peer, Block block) {
  return peer.role != Role::player || !room.roles.is(block, Block::bedrock);
}

void take_movement(Room& room, Peer& peer, const Movement& movement) {
  if (peer.agreed.has(Extension::held_block)) peer.held = movement.held;
  const Spawn before = place_of(room.game.player(peer.entity));
  const Spawn after = place_at(movement.location);
  const double distance = glm::distance(before.feet, after.feet);
  const bool is_possible = is_within_margin(room.game.world(), after.feet) && distance <= kLongestMove &&
                           peer.moves.take(room.now, distance);
  peer.last_move = is_possible ? distance : 0;
  if (is_possible || is_respawn(room, peer, after.feet)) return room.game.move_visitor(peer.entity, after);
  // The moves that the client sends before it hears of this are refused too, and need no correction each.
  if (peer.corrections.take(room.now)) room.teleport(peer, {before.feet, after.yaw, after.pitch});
}

void take_edit(Room& room, Peer& peer, const EditBlock& edit) {
  const World& world = room.game.world();
  if (!world.contains(edit.cell)) return;
  const Block shown = edit.places ? edit.held : Block::air;
  const std::optional<Block> placed = peer.blocks->meant_by(shown);
  const char* const objection = objection_to(room, peer, edit.cell, placed);
  if (objection) {
    if (peer.warnings.take(room.now)) peer.tell(std::string("&c") + objection);
  } else if (placed && placed != Block::air) {
    room.act(&peer, PlaceAt{edit.cell, *placed});
    peer.held = edit.held;
  } else {
    room.act(&peer, BreakAt{edit.cell});
  }
  const Block real = peer.blocks->sent_as(world.at(edit.cell));
  if (real != shown) peer.send(SetBlock{edit.cell, real});
}

}  // namespace softvox::net
