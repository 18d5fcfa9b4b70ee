#include "net/server/crowd.h"

#include <numbers>

namespace softvox::net {
namespace {

Location location_of_zombie(const Zombie& zombie) {
  return location_of({zombie.body.feet, 180 - zombie.heading * 180 / std::numbers::pi});
}

}  // namespace

void Crowd::add(const Peer& peer, const Game& game) {
  members_[peer.number.value_or(0)] = {peer.entity, peer.name(), peer.shown_name(),
                                       location_of(place_of(game.player(peer.entity)))};
}

void Crowd::follow(const Game& game) {
  for (Moves& moves : moves_) moves.bytes.clear();
  for (int number = 0; number <= kSelf; ++number) {
    for (Moves& moves : moves_) moves.starts[number] = moves.bytes.size();
    if (number < kSelf) follow_member(static_cast<EntityNumber>(number), game);
  }
}

void Crowd::follow_member(EntityNumber number, const Game& game) {
  std::optional<Member>& member = members_[number];
  const int zombie = number - kMaxPlayers;
  if (zombie >= std::ssize(game.zombies())) {
    if (member) add_move(RemoveEntity{number});
    return member.reset();
  }
  if (zombie >= 0 && !member) {
    member = {.location = location_of_zombie(game.zombies()[zombie])};
    add_move(AddEntity{number, "", member->location});
    return add_move(ChangeModel{number, "zombie"});
  }
  if (!member) return;

  const Location now =
      zombie >= 0 ? location_of_zombie(game.zombies()[zombie]) : location_of(place_of(game.player(member->player)));
  const Location before = std::exchange(member->location, now);
  const glm::ivec3 step = now.position - before.position;
  if (now == before) return;
  if (step != glm::clamp(step, -128, 127))
    add_move(Teleport{number, now});
  else if (now.orientation == before.orientation)
    add_move(Move{number, step});
  else if (step == glm::ivec3(0))
    add_move(Turn{number, now.orientation});
  else
    add_move(MoveAndTurn{number, step, now.orientation});
}

void Crowd::add_move(const ServerPacket& packet) {
  Extensions wide;
  wide.set(Extension::ext_entity_positions, 1);
  write_to_client(moves_[0].bytes, packet, {});
  write_to_client(moves_[1].bytes, packet, wide);
}

void Crowd::write_moves(Peer& viewer) const {
  const Moves& moves = moves_[viewer.agreed.has(Extension::ext_entity_positions) ? 1 : 0];
  const auto copy = [&](int first, int end) {
    append(viewer.outbox, ByteSpan(moves.bytes).first(moves.starts[end]).subspan(moves.starts[first]));
  };
  const int own = viewer.number.value_or(0);
  copy(0, own);
  copy(own + 1, viewer.agreed.has(Extension::change_model) ? kSelf : kMaxPlayers);
}

bool Crowd::is_seen_by(const Peer& viewer, int number) const {
  return members_[number] && viewer.number != number &&
         (number < kMaxPlayers || viewer.agreed.has(Extension::change_model));
}

void Crowd::write_member(Peer& viewer, EntityNumber number) const {
  const std::optional<Member>& member = members_[number];
  if (!member || !is_seen_by(viewer, number)) return;
  if (number >= kMaxPlayers) {
    viewer.send(AddEntity{number, "", member->location});
    viewer.send(ChangeModel{number, "zombie"});
  } else if (viewer.agreed.version(Extension::ext_player_list) >= 2) {
    viewer.send(AddSkinnedEntity{number, member->shown_name, member->name, member->location});
  } else {
    viewer.send(AddEntity{number, member->name, member->location});
  }
}

void Crowd::write_all(Peer& viewer) const {
  for (EntityNumber number = 0; number < kSelf; ++number) write_member(viewer, number);
}

void Crowd::write_removal_of_all(Peer& viewer) const {
  for (EntityNumber number = 0; number < kSelf; ++number)
    if (is_seen_by(viewer, number)) viewer.send(RemoveEntity{number});
}

}  // namespace softvox::net
