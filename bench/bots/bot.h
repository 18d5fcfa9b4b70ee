#pragma once

#include "base/error.h"
#include "base/random.h"
#include "net/protocol/codec.h"
#include "net/protocol/map_stream.h"
#include "net/transport/tcp.h"

namespace softvox::net {

/// A client that asks for the same extensions as the game, and keeps only the map.
class Bot {
 public:
  /// Connects to this machine.
  Bot(std::uint16_t port, int number);

  /// Takes what has arrived, and sends what is due. Throws an Error if the server has ended the connection.
  void exchange();

  bool has_arrived() const { return world_ && place_; }
  const World& world() const { return world_.value(); }

  /// Each is one tick, of a bot that has arrived. In play it walks, edits twice a second, and chats once a minute.
  void stand();
  void play();

 private:
  void send(const ClientPacket& packet) { write_to_server(outbox_, packet, agreed_); }
  void edit();

  static void on(const auto& /*packet*/) {}
  void on(const ExtInfo& info) { entries_to_come_ = info.count; }
  void on(const ExtEntry& entry);
  void on(const CustomBlockLevel& level) { send(level); }
  void on(const TwoWayPing& ping) { send(ping); }
  void on(const Kick& kick) const { throw Error("{} was kicked: {}", name_, kick.reason); }
  void on(const MapStart& start) { map_ = std::make_unique<MapReceiver>(start, agreed_); }
  void on(const MapData& data) { map_->add(data); }
  void on(const MapEnd& end) { world_ = std::exchange(map_, nullptr)->finish(end, {}); }
  void on(const SetBlock& change) { world_.value().set(change.cell, change.block); }
  void on(const SetBlocks& bulk);
  void on(const AddEntity& added) { on(Teleport{added.entity, added.location}); }
  void on(const AddSkinnedEntity& added) { on(Teleport{added.entity, added.location}); }
  void on(const Teleport& moved);

  std::string name_;
  Random random_;
  Connection connection_;
  Bytes inbox_;
  Bytes outbox_;
  PacketReader<ServerPacket> reader_;
  Extensions agreed_;
  Extensions offered_;
  int entries_to_come_ = 0;
  std::unique_ptr<MapReceiver> map_;
  std::optional<World> world_;
  std::optional<Spawn> place_;
};

}  // namespace softvox::net
