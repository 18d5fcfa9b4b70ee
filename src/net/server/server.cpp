#include "net/server/server.h"

#include <algorithm>

#include "base/error.h"
#include "base/text_lines.h"
#include "net/server/arrival.h"
#include "net/server/commands.h"
#include "net/server/login.h"
#include "net/server/play.h"

namespace softvox::net {
namespace {

constexpr Tick kTicksBetweenMoves = 2;
constexpr Tick kTicksBetweenPings = 2 * kTicksPerSecond;

/// A client gets no more changes of blocks while this much is waiting for it. They keep in the feed's log.
constexpr std::size_t kQueueThatHoldsBackChanges = 1 << 16;

bool is_logging_in(const std::shared_ptr<Peer>& peer) { return peer->stage < Peer::Stage::loading; }

}  // namespace

std::shared_ptr<Peer> Server::connect(const std::string& address, bool is_loopback) {
  const Tick now = room_.now;
  auto peer = std::make_shared<Peer>(
      Peer{.address = address, .is_loopback = is_loopback, .connected_at = now, .last_heard = now});
  const auto is_from_there = [&](const auto& other) {
    return other->address == address && other->stage != Peer::Stage::closed;
  };
  if (!is_loopback && (!connections_by_address_.try_emplace(address, kConnectionRate).first->second.take(now) ||
                       std::ranges::count_if(room_.peers, is_from_there) >= kMaxConnectionsPerAddress)) {
    room_.close(*peer, "Too many connections from your address");
    return peer;
  }
  if (std::ranges::count_if(room_.peers, is_logging_in) >= kMaxWaitingLogins)
    room_.close(**std::ranges::find_if(room_.peers, is_logging_in), "The login took too long");
  room_.peers.push_back(peer);
  return peer;
}

std::shared_ptr<Peer> Server::connect_host(const std::string& name) {
  invariant(room_.peers.empty(), "the host is the first to join");
  auto host = std::make_shared<Peer>();
  host->stage = Peer::Stage::playing;
  host->agreed.set(Extension::ext_player_list, 2);
  for (const Extension extension : {Extension::ext_entity_positions, Extension::full_cp437})
    host->agreed.set(extension, 1);
  host->login.name = name;
  host->role = Role::owner;
  host->number = 0;
  host->entity = kFirstPlayer;
  room_.peers.push_back(host);
  room_.introduce(*host);
  return host;
}

void Server::receive(Peer& peer, ByteSpan bytes) {
  if (bytes.empty() || peer.stage == Peer::Stage::closed) return;
  if (!peer.bytes.take(room_.now, static_cast<double>(bytes.size()))) return room_.close(peer, "Sent too much data");
  peer.last_heard = room_.now;
  peer.reader.feed(bytes);
  try {
    while (peer.stage != Peer::Stage::closed) {
      const std::optional<ClientPacket> packet = peer.reader.next(peer.agreed);
      if (!packet) break;
      take_packet(peer, *packet);
    }
  } catch (const Error& refusal) {
    room_.close(peer, refusal.what());
  }
}

void Server::take_packet(Peer& peer, const ClientPacket& packet) {
  if (!peer.is_admitted()) return take_login_packet(room_, peer, packet);
  if (std::holds_alternative<Login>(packet)) throw Error("Logged in twice");
  if (const auto* const ping = std::get_if<TwoWayPing>(&packet); ping && !ping->started_by_server) peer.send(*ping);
  if (const auto* const part = std::get_if<Say>(&packet); part && peer.has_entered()) take_chat(peer, *part);
  // What a client does in a map that is about to be replaced means nothing in the new one.
  if (!is_in_step(peer)) return;
  if (const auto* const movement = std::get_if<Movement>(&packet)) take_movement(room_, peer, *movement);
  if (const auto* const edit = std::get_if<EditBlock>(&packet)) take_edit(room_, peer, *edit);
}

void Server::take_chat(Peer& peer, const Say& part) {
  if (peer.unfinished_line.size() < kMaxChatBytes) join_chat(peer.unfinished_line, part.text, part.continues);
  if (part.continues) return;
  const std::string line = std::exchange(peer.unfinished_line, {});
  // A long line costs what its parts would, so that it cannot fill the others' screens either.
  const std::size_t cost = std::min<std::size_t>(1 + line.size() / (2 * kTextLength), 4);
  if (peer.lines.take(room_.now, static_cast<double>(cost)))
    say(peer, line);
  else if (peer.warnings.take(room_.now))
    peer.tell("&cYou are typing too fast, so that line was dropped");
}

void Server::say(Peer& peer, std::string_view line) {
  line = without_blanks(line);
  if (line.starts_with('/'))
    run_server_command({room_, &peer}, line);
  else
    chat({room_, &peer}, line);
}

void Server::run_console_command(std::string_view line) { run_server_command({room_}, line); }

bool Server::is_in_step(const Peer& peer) const {
  return peer.stage == Peer::Stage::playing && (peer.is_host() || !room_.feed.has_left_behind(peer.next_change));
}

Events Server::tick(const Input& input) {
  room_.absorb(room_.game.tick(input));
  const Tick now = ++room_.now;
  for (const auto& peer : room_.peers) {
    if (peer->stage == Peer::Stage::playing && !is_in_step(*peer)) restart_arrival(room_, *peer);
    check_patience(*peer);
  }

  const bool sends_moves = now % kTicksBetweenMoves == 0;
  if (sends_moves) room_.crowd.follow(room_.game);
  for (const auto& peer : room_.peers) {
    if (peer->is_admitted() && peer->outbox.empty() && now % kTicksBetweenPings == 0) peer->send(Ping{});
    if (peer->stage != Peer::Stage::playing) continue;
    if (!peer->is_host() && peer->outbox.size() < kQueueThatHoldsBackChanges)
      peer->next_change = room_.feed.write_changes(peer->outbox, peer->next_change, *peer->blocks, peer->agreed);
    if (sends_moves) room_.crowd.write_moves(*peer);
  }
  advance_arrivals(room_);

  std::erase_if(room_.peers, [](const auto& peer) { return peer->stage == Peer::Stage::closed; });
  if (now % kTicksPerSecond == 0)
    std::erase_if(connections_by_address_, [&](const auto& entry) { return entry.second.is_full(now); });
  return std::exchange(room_.events, {});
}

void Server::check_patience(Peer& peer) {
  if (peer.is_host()) return;
  if (!peer.is_admitted() && room_.now - peer.connected_at > kTicksToLogIn)
    room_.close(peer, "The login took too long");
  else if (room_.now - peer.last_heard > kTicksOfSilence)
    room_.close(peer, "Timed out");
  else if (peer.outbox.size() > kMaxQueuedBytes)
    room_.close(peer, "The connection is too slow");
}

void Server::stop(const std::string& reason) {
  // With nobody left to tell, no peer's leaving is announced to the others.
  for (const auto& peer : std::exchange(room_.peers, {})) room_.close(*peer, reason);
}

int Server::player_count() const {
  return static_cast<int>(std::ranges::count_if(room_.peers, [](const auto& peer) { return peer->has_entered(); }));
}

std::optional<Records> Server::take_changed_records() {
  return std::exchange(room_.have_records_changed, false) ? std::optional(room_.records) : std::nullopt;
}

}  // namespace softvox::net
