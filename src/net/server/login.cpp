#include "net/server/login.h"

#include <bitset>

#include "base/error.h"
#include "base/text.h"

namespace softvox::net {
namespace {

/// A player whose connection has been silent for this long may come back from the same address, and replace it.
constexpr Tick kTicksToSeemLost = 5 * kTicksPerSecond;

/// Without ExtEntityPositions, a coordinate has 16 bits.
constexpr int kFurthestPlainBlock = INT16_MAX / kUnitsPerBlock;

Extensions offered_extensions() {
  Extensions offered = Extensions::all();
  for (const Extension unused :
       {Extension::hack_control, Extension::instant_motd, Extension::inventory_order, Extension::message_types,
        Extension::player_click, Extension::set_hotbar, Extension::text_colours, Extension::emote_fix})
    offered.set(unused, 0);
  return offered;
}

/// Only their own key lets an operator in, and nobody else may use their name.
Role role_of(const Room& room, const Login& login) {
  const auto found = room.records.operators.find(in_lower_case(login.name));
  if (found == room.records.operators.end()) return Role::player;
  if (!is_same_key(login.mppass, found->second)) throw Error("That name is an operator's, and needs their own key");
  return Role::op;
}

void check_credentials(const Room& room, const Peer& peer) {
  if (peer.login.version != kProtocolVersion)
    throw Error("This server speaks only Classic protocol {}", kProtocolVersion);
  if (!is_valid_name(peer.name())) throw Error("A name is 1 to {} letters, digits and _ . -", kMaxNameLength);
  if (role_of(room, peer.login) == Role::op) return;
  if (room.options.needs_key && !is_same_key(peer.login.mppass, room.records.key))
    throw Error("Wrong key. Ask the host for this server's link");
  if (room.records.bans.contains(in_lower_case(peer.name())) || room.records.bans_address(peer.address))
    throw Error("You are banned from this server");
}

void free_name(Room& room, const Peer& peer) {
  Peer* const holder = room.find(peer.name());
  if (!holder) return;
  const bool seems_lost = holder->role == Role::player && holder->address == peer.address &&
                          room.now - holder->last_heard > kTicksToSeemLost;
  if (holder->is_host() || (peer.role == Role::player && !seems_lost))
    throw Error("Someone named {} is here already", peer.name());
  room.close(*holder, "Joined from somewhere else");
}

EntityNumber free_number(const Room& room, Role role) {
  std::bitset<kMaxPlayers> taken;
  for (const auto& other : room.peers)
    if (const std::optional<EntityNumber> number = other->number) taken[*number] = true;
  if (std::cmp_greater_equal(taken.count(), role == Role::op ? kMaxPlayers : room.options.max_players))
    throw Error("The server is full");
  EntityNumber number = 0;
  while (taken[number]) ++number;
  return number;
}

void admit(Room& room, Peer& peer) {
  check_credentials(room, peer);  // A ban may have come since the login.
  const Point& spawn = room.game.state().spawn.feet;
  if (!peer.agreed.has(Extension::ext_entity_positions) && std::max({spawn.x, spawn.y, spawn.z}) > kFurthestPlainBlock)
    throw Error("This world is too large for a client without extensions");
  peer.role = role_of(room, peer.login);
  free_name(room, peer);
  peer.number = free_number(room, peer.role);
  peer.first_step = room.ledger.next_step();
  peer.stage = Peer::Stage::loading;

  if (peer.agreed.has(Extension::custom_blocks)) peer.send(CustomBlockLevel{});
  // ClassiCube's speed key would go far past kMoveRate. It reads these words, and then only triples the speed.
  const char* const motd = peer.software.starts_with("ClassiCube") ? "-speed maxspeed=3" : "";
  peer.send(Welcome{.name = without_codes(room.options.name), .motd = motd, .is_operator = peer.role != Role::player});
}

}  // namespace

void take_login_packet(Room& room, Peer& peer, const ClientPacket& packet) {
  const auto* const login = std::get_if<Login>(&packet);
  const auto* const info = std::get_if<ExtInfo>(&packet);
  const auto* const entry = std::get_if<ExtEntry>(&packet);
  if (peer.stage == Peer::Stage::greeting) {
    if (!login) throw Error("The first packet must be a login");
    peer.login = *login;
    if (!login->wants_extensions) return admit(room, peer);
    check_credentials(room, peer);
    write_extension_list(peer.outbox, offered_extensions());
    peer.stage = Peer::Stage::negotiating;
  } else if (info && !peer.entries_to_come) {
    peer.software = info->software;
    peer.entries_to_come = info->count;
  } else if (entry && peer.entries_to_come) {
    peer.agreed.agree(entry->name, entry->version, offered_extensions());
    --*peer.entries_to_come;
  } else {
    throw Error("The list of extensions is out of order");
  }
  if (peer.entries_to_come == 0) admit(room, peer);
}

}  // namespace softvox::net
