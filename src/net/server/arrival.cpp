#include "net/server/arrival.h"

#include "base/error.h"
#include "base/text.h"
#include "net/server/play.h"

namespace softvox::net {
namespace {

/// With its id, its length and its tag.
constexpr std::size_t kMapPacketBytes = MapData::kMaxBytes + 4;

/// The queue is filled once in a tick, so this lets a map through at 15 MB a second.
constexpr std::size_t kMaxQueuedMapPackets = 768;
static_assert(kMaxQueuedMapPackets * kMapPacketBytes < kMaxQueuedBytes);

constexpr std::size_t kMaxMapPacketsPerTick = 1024;
constexpr int kMaxEntriesPerTick = 4;

void write_environment(const Room& room, Peer& peer) {
  const Environment& environment = room.game.world().environment();
  if (peer.agreed.has(Extension::env_colours)) {
    using enum SetEnvColour::Part;
    for (const SetEnvColour& packet : {SetEnvColour{sky, environment.sky}, SetEnvColour{cloud, environment.cloud},
                                       SetEnvColour{fog, environment.fog}, SetEnvColour{shadow, environment.shadow},
                                       SetEnvColour{sunlight, environment.sunlight}})
      if (packet.colour) peer.send(packet);
  }
  if (!peer.agreed.has(Extension::env_map_aspect)) return;
  const auto around = [&](Block block) {
    return environment.surroundings == Surroundings::sea ? id_of(peer.blocks->sent_as(block)) : 0;
  };
  using enum SetMapProperty::Property;
  peer.send(SetMapProperty{side_block, around(environment.side_block)});
  peer.send(SetMapProperty{edge_block, around(environment.edge_block)});
  peer.send(SetMapProperty{sea_level, environment.sea_level});
  peer.send(SetMapProperty{side_offset, environment.side_offset});
  const std::string& url = room.options.pack_url;
  if (!url.empty() && url.size() <= kTextLength * peer.agreed.version(Extension::env_map_aspect))
    peer.send(SetPackUrl{url});
}

/// Where a player was when their map was sent again, or when they last left.
std::optional<Spawn> place_to_resume(const Room& room, const Peer& peer) {
  if (peer.has_entered()) return place_of(room.game.player(peer.entity));
  const auto found = room.records.places.find(in_lower_case(peer.name()));
  if (found == room.records.places.end()) return std::nullopt;
  Spawn place = found->second;
  place.feet = room_for_body(room.game.world(), place.feet + Point(room.game.state().origin));
  return place;
}

void enter_world(Room& room, Peer& peer) {
  write_environment(room, peer);
  write_permissions(room, peer);

  Spawn spawn = room.game.state().spawn;
  spawn.feet = peer.spawn = room_for_body(room.game.world(), spawn.feet);
  const Location location = location_of(spawn, Anchor::self);
  if (peer.agreed.version(Extension::ext_player_list) >= 2)
    peer.send(AddSkinnedEntity{kSelf, peer.name(), peer.name(), location});
  else
    peer.send(AddEntity{kSelf, peer.name(), location});

  const std::optional<Spawn> resumed = place_to_resume(room, peer);
  const bool is_new = !peer.has_entered();
  if (is_new) peer.entity = room.game.add_visitor(spawn);
  if (resumed && location_of(*resumed, Anchor::self).position != location.position) room.teleport(peer, *resumed);
  peer.stage = Peer::Stage::playing;
  room.crowd.write_all(peer);
  if (!is_new) return;
  join_the_others(room, peer);
  room.options.log(fmt::format("{} is at {}", peer.name(), peer.address));
}

void start_download(Room& room, Peer& peer) {
  try {
    peer.download = room.feed.snapshot_for(peer.agreed);
  } catch (const std::bad_alloc&) {
    return room.close(peer, "The server has no memory to send the map");
  }
  peer.last_heard = room.now;  // It is the server that keeps it waiting.
  if (!peer.download) return;
  peer.downloaded = 0;
  peer.blocks = peer.download->blocks;
  peer.next_change = peer.download->next_change;
  peer.send(MapStart{static_cast<std::uint32_t>(cell_count(room.game.world().size()))});
  peer.blocks->write_definitions(peer.outbox, peer.agreed);
}

/// Returns how many packets it sent.
std::size_t continue_download(const Room& room, Peer& peer, std::size_t most) {
  const ByteSpan rest = ByteSpan(peer.download->packets).subspan(peer.downloaded);
  const std::size_t queued = std::min(peer.outbox.size() / kMapPacketBytes, kMaxQueuedMapPackets);
  const std::size_t count = std::min({rest.size() / kMapPacketBytes, kMaxQueuedMapPackets - queued, most});
  append(peer.outbox, rest.first(count * kMapPacketBytes));
  peer.downloaded += count * kMapPacketBytes;
  if (queued < kMaxQueuedMapPackets) peer.last_heard = room.now;
  return count;
}

}  // namespace

void advance_arrivals(Room& room) {
  std::size_t packets_left = kMaxMapPacketsPerTick;
  int entries_left = kMaxEntriesPerTick;
  for (const auto& peer : room.peers) {
    if (peer->stage != Peer::Stage::loading) continue;
    if (!peer->download && packets_left > 0) start_download(room, *peer);
    if (!peer->download) continue;
    packets_left -= continue_download(room, *peer, packets_left);
    if (peer->downloaded < peer->download->packets.size() || entries_left == 0) continue;
    --entries_left;
    const WorldSize size = std::exchange(peer->download, nullptr)->size;
    peer->send(MapEnd{size});
    // If the world has changed too much meanwhile, the next tick starts on another map.
    if (!room.feed.has_left_behind(peer->next_change)) enter_world(room, *peer);
  }
}

void restart_arrival(Room& room, Peer& peer) {
  room.crowd.write_removal_of_all(peer);
  peer.stage = Peer::Stage::loading;
}

void join_the_others(Room& room, Peer& peer) {
  for (const auto& other : room.peers)
    if (other->has_entered() && other.get() != &peer) Room::write_list_entry(peer, *other);
  room.introduce(peer);
  room.announce(fmt::format("&e{} joined", peer.name()));
}

void write_permissions(const Room& room, Peer& peer) {
  if (!peer.agreed.has(Extension::block_permissions)) return;
  for (const Block block : {Block::bedrock, Block::water, Block::still_water, Block::lava, Block::still_lava})
    peer.send(BlockPermission{block, may_place(room, peer, block), may_break(room, peer, block)});
}

}  // namespace softvox::net
