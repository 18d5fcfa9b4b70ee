// A server and its clients, joined without sockets.
#pragma once

#include <list>

#include "net/protocol/map_stream.h"
#include "net/server/server.h"
#include "support/arena.h"
#include "support/catch.h"

namespace softvox::net {

inline constexpr Point kRigSpawn{8.5, 1, 8.5};

/// Follows what a server sends, as simply as a client can.
struct TestClient {
  Server& server;
  std::shared_ptr<Peer> peer;
  Extensions agreed;
  bool reads = true;

  PacketReader<ServerPacket> reader{};
  std::unique_ptr<MapReceiver> map{};
  std::optional<World> world{};
  int maps = 0;
  std::map<Block, BlockDefinition> definitions{};
  std::map<EntityNumber, glm::ivec3> entities{};
  Point feet{0};
  std::string chat{};
  std::string kick{};
  bool is_operator = false;

  void send(const ClientPacket& packet) {
    Bytes bytes;
    write_to_server(bytes, packet, agreed);
    // Bytes arrive in pieces of any size.
    server.receive(*peer, ByteSpan(bytes).first(1));
    server.receive(*peer, ByteSpan(bytes).subspan(1));
  }

  void say(const std::string& line) { send(Say{false, line}); }
  void move_to(const Point& to) { send(Movement{Block::stone, location_of({feet = to})}); }

  /// Shows the edit at once, as real clients do.
  void set(const Cell& cell, Block block) {
    world->set(cell, block);
    send(EditBlock{cell, block != Block::air, block});
  }

  void read() {
    if (!reads) return;
    reader.feed(std::exchange(peer->outbox, {}));
    while (const auto packet = reader.next(agreed)) std::visit([this](const auto& which) { this->on(which); }, *packet);
  }

  static void on(const auto&) {}
  void on(const Welcome& welcome) { is_operator = welcome.is_operator; }
  void on(const SetOperator& change) { is_operator = change.is_operator; }
  void on(const Kick& packet) { kick = packet.reason; }
  void on(const Message& message) { chat += message.text + '\n'; }
  void on(const MapStart& start) { map = std::make_unique<MapReceiver>(start, agreed); }
  void on(const MapData& data) const { map->add(data); }
  void on(const MapEnd& end) { world = map->finish(end, {}), ++maps; }
  void on(const DefineBlock& packet) { definitions[packet.block] = packet.definition; }
  void on(const DefineBlockExt& packet) { definitions[packet.block] = packet.definition; }
  void on(const SetBlock& change) { world->set(change.cell, change.block); }
  void on(const SetBlocks& bulk) {
    const glm::uvec3 size = world->size();
    for (const auto& [index, block] : bulk.changes)
      world->set(Cell(index % size.x, index / size.x / size.z, index / size.x % size.z), block);
  }
  void on(const AddEntity& added) { on(Teleport{added.entity, added.location}); }
  void on(const AddSkinnedEntity& added) { on(Teleport{added.entity, added.location}); }
  void on(const Teleport& moved) {
    if (moved.entity == kSelf)
      feet = place_at(moved.location, Anchor::self).feet;
    else
      entities[moved.entity] = moved.location.position;
  }
  void on(const Move& move) { entities.at(move.entity) += move.step; }
  void on(const MoveAndTurn& move) { entities.at(move.entity) += move.step; }
  void on(const RemoveEntity& removed) { entities.erase(removed.entity); }
};

/// How a client logs in.
struct Joining {
  Extensions extensions{};
  Mppass key{};
  std::string address = "127.0.0.1";
};

/// Its addresses are only text: nothing is connected to.
struct Rig {
  Game game;
  Records records{};
  std::string log{};
  Server server;
  std::list<TestClient> clients{};

  explicit Rig(World world = test::flat_world({48, 16, 48}), bool needs_key = false)
      : game(std::move(world), Spawn{kRigSpawn}),
        server(game,
               {.needs_key = needs_key,
                .max_players = 4,
                .address = {"localhost", kDefaultPort, ""},
                .log = [this](const std::string& line) { log += line + '\n'; },
                .compression = std::launch::deferred},
               records) {
    game.send_first_player_away();
  }

  void run(int ticks = 2) {
    for (; ticks > 0; --ticks) {
      server.tick();
      for (TestClient& client : clients) client.read();
    }
  }

  TestClient& connect(const std::string& address = "127.0.0.1") {
    return clients.emplace_back(TestClient{server, server.connect(address, address == "127.0.0.1"), {}});
  }

  TestClient& join(const std::string& name, const Joining& how = {}) {
    TestClient& client = connect(how.address);
    client.send(Login{kProtocolVersion, name, how.key, how.extensions != Extensions()});
    if (client.peer->stage == Peer::Stage::negotiating) {
      Bytes list;
      write_extension_list(list, how.extensions);
      server.receive(*client.peer, list);
      client.agreed = client.peer->agreed;
    }
    run(4);
    return client;
  }

  /// Runs a command at the console, and returns the answer.
  std::string console(const std::string& line) {
    log.clear();
    server.run_console_command(line);
    run();
    return log;
  }

  bool is_in_step(const TestClient& client) const {
    return client.world && test::same_blocks(*client.world, game.world());
  }
};

}  // namespace softvox::net
