// Both directions of the Classic protocol, and links. The input's first byte chooses among them.
#include "client/together/obeying.h"
#include "fuzz/targets.h"
#include "net/server/server.h"
#include "net/session/session.h"
#include "support/packer.h"

namespace softvox::test {
namespace {

using net::Extensions;

/// A packet may lose something when it is first written back, such as a bad colour. After that it must stay the same.
template <class Packet>
void check_packets(ByteSpan stream, const Extensions& agreed, void (*write)(Bytes&, const Packet&, const Extensions&)) {
  const auto rewritten = [&](ByteSpan bytes) {
    net::PacketReader<Packet> reader;
    reader.feed(bytes);
    Bytes out;
    while (const auto packet = unless_refused([&] { return reader.next(agreed); }).value_or(std::nullopt))
      if (!std::holds_alternative<net::Skipped>(*packet)) write(out, *packet, agreed);
    return out;
  };
  const Bytes once = rewritten(stream);
  invariant(rewritten(once) == once, "a packet reads back as it was written");
}

/// Plays a tick after every few bytes, as a guest does.
void visit_server(ByteSpan stream) {
  constexpr std::size_t kBytesPerTick = 200;
  constexpr std::int64_t kMostCellsToPlay = 1 << 16;
  net::Session session({.name = "me", .mppass = net::Mppass("secret")});
  std::optional<Game> game;
  for (; !stream.empty(); stream = stream.subspan(std::min(kBytesPerTick, stream.size()))) {
    session.receive(stream.first(std::min(kBytesPerTick, stream.size())));
    session.pass_time(1);
    if (!session.is_playing()) game.reset();
    if (auto arrival = session.take_arrival(); arrival && cell_count(arrival->world.size()) <= kMostCellsToPlay)
      game.emplace(std::move(arrival->world), arrival->spawn).set_remote(true);
    if (!game) continue;
    session.apply_map_changes(*game);
    Input input{{.forward = true, .jump = true}, {Press::break_block, Press::place_block}};
    if (const std::optional<Spawn> place = session.take_news().teleport) input.actions.emplace_back(GoTo{place->feet});
    client::obey(session, session.roster().avatars().all(), *game, input);
    game->tick(input);
    session.report_place({game->player().body.feet}, Block::stone);
    session.roster().listed();
  }
}

/// Gives a server a few bytes in each tick.
void serve_client(ByteSpan stream) {
  constexpr std::size_t kBytesPerTick = 100;
  Game game(World({8, 8, 8}), Spawn{{4, 0, 4}});
  net::Server server(game, {.needs_key = false, .compression = std::launch::deferred});
  const std::shared_ptr<net::Peer> peer = server.connect("127.0.0.1", true);
  for (; !stream.empty(); stream = stream.subspan(std::min(kBytesPerTick, stream.size()))) {
    server.receive(*peer, stream.first(std::min(kBytesPerTick, stream.size())));
    server.tick();
    peer->outbox.clear();
  }
}

void fuzz_network(ByteSpan input) {
  if (input.size() < 5) return;
  // The next four bytes choose the extensions, except in a session, which agrees on its own.
  Extensions agreed;
  for (int i = 0; i < net::kExtensionCount; ++i) {
    const auto extension = static_cast<net::Extension>(i);
    agreed.set(extension, (input[1 + i / 8] >> i % 8 & 1) * Extensions::all().version(extension));
  }
  const ByteSpan rest = input.subspan(5);
  if (input[0] == 'c') check_packets(rest, agreed, net::write_to_server);
  if (input[0] == 's') check_packets(rest, agreed, net::write_to_client);
  if (input[0] == 'v') unless_refused([&] { return visit_server(rest), true; });
  if (input[0] == 'h') serve_client(rest);
  if (input[0] != 't') return;
  for (const std::string& line : net::wrap_message(text_of(rest))) net::ColourCodes().apply(line);
  if (const auto address = unless_refused([&] { return net::parse_server_address(text_of(rest)); }))
    invariant(net::parse_server_address(address->reveal_link()) == *address, "a link reads back as it was written");
}

template <class... Kinds>
std::vector<std::variant<net::Skipped, Kinds...>> one_of_each(const std::variant<net::Skipped, Kinds...>& /*type*/) {
  return {Kinds{}...};
}

std::vector<Bytes> network_seeds() {
  std::vector<Bytes> seeds{big_endian("t....mc://[::1]:25565/name/mppass")};
  for (const std::int32_t bits : {0, -1}) {
    const Extensions agreed = bits == 0 ? Extensions() : Extensions::all();
    Bytes from_client;
    for (const auto& packet : one_of_each(net::ClientPacket())) net::write_to_server(from_client, packet, agreed);
    seeds.push_back(big_endian('c', bits, from_client));

    Bytes played;
    net::write_to_server(played, net::Login{.name = "me", .wants_extensions = bits != 0}, agreed);
    if (bits != 0) net::write_extension_list(played, agreed);
    if (bits != 0) net::write_to_server(played, net::CustomBlockLevel{}, agreed);
    const net::Movement standing{Block::stone, net::location_of({{4, 0, 4}})};
    for (const net::ClientPacket& packet : {net::ClientPacket(net::Say{false, "hi &c"}),
                                            {net::Say{false, "/help"}},
                                            {net::Say{false, "/undo"}},
                                            {standing},
                                            {net::EditBlock{{2, 0, 2}, true, Block::sand}},
                                            {net::EditBlock{{2, 0, 2}, false, Block::sand}}})
      net::write_to_server(played, packet, agreed);
    seeds.push_back(big_endian('h', bits, played));

    Bytes from_server;
    net::write_extension_list(from_server, agreed);
    net::write_to_client(from_server, net::MapStart{64}, agreed);
    net::write_map_data(from_server, World({4, 4, 4}), std::array{Block{257}}, agreed);
    net::write_to_client(from_server, net::MapEnd{{4, 4, 4}}, agreed);
    net::write_to_client(from_server, net::AddEntity{net::kSelf, "&cme"}, agreed);
    for (const auto& packet : one_of_each(net::ServerPacket())) {
      Bytes seed = from_server;
      net::write_to_client(seed, packet, agreed);
      seeds.push_back(big_endian('v', bits, seed));
      seeds.push_back(big_endian('s', bits, Bytes(seed.begin() + std::ssize(from_server), seed.end())));
    }
  }
  return seeds;
}

}  // namespace

const FuzzTarget kNetworkTarget{"network", fuzz_network, network_seeds};

}  // namespace softvox::test
