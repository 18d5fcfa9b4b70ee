#include "net/protocol/address.h"
#include "net/protocol/codec.h"
#include "net/protocol/map_stream.h"
#include "net/protocol/text.h"
#include "support/catch.h"
#include "support/worlds.h"

namespace softvox::net {
namespace {

using test::contains;
using test::error_of;

Extensions only(std::initializer_list<Extension> some) {
  Extensions extensions;
  for (const Extension extension : some) extensions.set(extension, 1);
  return extensions;
}

template <class Kind>
Kind through_wire(const Kind& packet, const Extensions& agreed) {
  Bytes bytes;
  write_to_client(bytes, packet, agreed);
  PacketReader<ServerPacket> reader;
  reader.feed(bytes);
  return std::get<Kind>(reader.next(agreed).value());
}

TEST_CASE("packets have the sizes that ClassiCube expects, with no extensions and with all") {
  struct Sizes {
    ServerPacket packet;
    std::size_t plain, extended;
  };
  const std::vector<Sizes> table{{Welcome{}, 131, 131},
                                 {MapStart{}, 1, 5},
                                 {MapData{}, 1028, 1028},
                                 {SetBlock{}, 8, 9},
                                 {AddEntity{}, 74, 80},
                                 {Teleport{}, 10, 16},
                                 {MoveAndTurn{}, 7, 7},
                                 {Move{}, 5, 5},
                                 {Turn{}, 4, 4},
                                 {SetOperator{}, 2, 2},
                                 {SetReach{}, 3, 3},
                                 {HoldBlock{}, 3, 4},
                                 {AddUnplacedEntity{}, 130, 130},
                                 {AddSkinnedEntity{}, 138, 144},
                                 {DefineBlock{}, 80, 84},
                                 {UndefineBlock{}, 2, 3},
                                 {DefineBlockExt{}, 85, 95},
                                 {SetBlocks{}, 1282, 1346},
                                 {SetTextColour{}, 6, 6},
                                 {SetPackUrl{}, 65, 129},
                                 {InventoryOrder{}, 3, 5},
                                 {SetHotbar{}, 3, 4},
                                 {SetSpawn{}, 9, 15}};
  for (const Sizes& row : table) {
    Bytes plain;
    Bytes extended;
    write_to_client(plain, row.packet, {});
    write_to_client(extended, row.packet, Extensions::all());
    CAPTURE(int{plain[0]});
    CHECK(plain.size() == row.plain);
    CHECK(extended.size() == row.extended);
  }
}

TEST_CASE("fields that are stored in another form come back as they were") {
  const Extensions all = Extensions::all();
  const BlockDefinition box{.name = "Café",
                            .speed = 2,
                            .slots = {1, 2, 3, 300, 5, 6},
                            .blocks_light = false,
                            .fog_colour = make_pixel(1, 2, 3),
                            .low = {-1, 2, 3},
                            .high = {14, 15, 32}};
  CHECK(through_wire(DefineBlockExt{Block{700}, box}, all).definition == box);
  const BlockDefinition sprite{.name = "Reed", .slots = {7, 7, 8, 9, 7, 7}, .is_sprite = true};
  CHECK(through_wire(DefineBlock{Block{70}, sprite}, {}).definition == sprite);

  const SetBlocks changes = through_wire(SetBlocks{{{5, Block{767}}, {1 << 27, Block{256}}, {0, Block::sand}}}, all);
  REQUIRE(changes.changes.size() == 3);
  CHECK((changes.changes[0].block == Block{767} && changes.changes[1].block == Block{256}));
  CHECK((changes.changes[1].index == 1 << 27 && changes.changes[2].block == Block::sand));

  Bytes bytes;
  write_to_client(bytes, SetTextColour{make_pixel(1, 2, 3, 4), 'x'}, all);
  CHECK(bytes == Bytes{0x27, 1, 2, 3, 4, 'x'});
  CHECK(through_wire(Kick{"né ☺ 中\x1b"}, all).reason == "né ☺ ??");
  CHECK(through_wire(Kick{"né ☺"}, {}).reason == "n? ?");

  const Spawn place{{-3.5, 40, 2000.25}, 270, -45};
  CHECK(place_at(through_wire(Teleport{1, location_of(place)}, all).location) == place);
}

TEST_CASE("a bad packet is an error") {
  for (const auto& [start, cause] : {std::pair{Bytes{'H', 'T', 'T', 'P'}, "unknown id 0x48"},
                                     std::pair{Bytes{MapData::kId, 4, 1}, "claims 1025 bytes"}}) {
    Bytes bytes = start;
    bytes.resize(2000);
    PacketReader<ServerPacket> reader;
    reader.feed(bytes);
    CHECK(contains(error_of([&] { reader.next({}); }), cause));
  }
}

TEST_CASE("both sides agree on the lower version") {
  Extensions agreed;
  for (const auto& [name, version] :
       {std::pair{"envmapaspect", 7}, {"EnvMapAspect", 1}, {"ExtPlayerList", 1}, {"FastMap", -1}, {"Unheard", 1}})
    agreed.agree(name, version, Extensions::all());
  Extensions expected = only({Extension::ext_player_list});
  expected.set(Extension::env_map_aspect, 2);
  CHECK(agreed == expected);
}

std::vector<MapData> map_packets(const World& world, const Extensions& agreed) {
  std::vector<Block> sent_as(768);
  for (std::size_t id = 0; id < sent_as.size(); ++id) sent_as[id] = static_cast<Block>(id);
  Bytes bytes;
  write_map_data(bytes, world, sent_as, agreed);
  PacketReader<ServerPacket> reader;
  reader.feed(bytes);
  std::vector<MapData> packets;
  while (auto packet = reader.next(agreed)) packets.push_back(std::get<MapData>(*packet));
  return packets;
}

TEST_CASE("a map arrives whole in each form, or is refused with its cause") {
  const Extensions agreed =
      GENERATE(Extensions(), only({Extension::fast_map}), only({Extension::extended_blocks}), Extensions::all());
  Random random(3);
  World world = test::random_world(random, {250, 20, 213});  // Just enough for two parts.
  if (agreed.has(Extension::extended_blocks)) world.set({249, 19, 212}, Block{767});
  std::vector<MapData> packets = map_packets(world, agreed);
  const auto receive = [&](const WorldSize& size) {
    MapReceiver receiver({static_cast<std::uint32_t>(cell_count(world.size()))}, agreed);
    for (const MapData& packet : packets) receiver.add(packet);
    return receiver.finish({size}, {});
  };

  const World received = receive(world.size());
  int wrong = 0;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) { wrong += received.at(cell) != world.at(cell); });
  CHECK(wrong == 0);

  CHECK(contains(error_of([&] { receive({250, 20, 214}); }), "wrong for its size"));
  packets.resize(1);
  CHECK(contains(error_of([&] { receive(world.size()); }), "cut short"));
  packets[0].bytes.assign(100, 0xFF);
  CHECK(contains(error_of([&] { receive(world.size()); }), "damaged"));
  CHECK(contains(error_of([&] { MapReceiver({kMaxMapCells + 1}, Extensions::all()); }), "the limit is"));
}

TEST_CASE("colour codes split a text, and a server may add its own") {
  ColourCodes codes;
  const Pixel red = make_pixel(255, 64, 64);
  CHECK(codes.apply("a&b&Cb & &xc&") == ColouredText{{"a"}, {"b & &xc&", red}});
  codes.set('x', make_pixel(1, 2, 3, 9));
  codes.set('c', 0);
  CHECK(codes.apply("&x&cé") == ColouredText{{"&cé", make_pixel(1, 2, 3)}});
}

TEST_CASE("long chat is split and joined, and a server's line is wrapped") {
  const std::string typed = "é" + std::string(60, 'a') + "     " + std::string(70, 'b');
  const std::vector<std::string> parts = split_chat(typed);
  std::string joined;
  for (const std::string& part : parts)
    join_chat(joined, through_wire(Message{.text = part}, Extensions::all()).text, &part != &parts.back());
  CHECK(joined == typed);

  using Lines = std::vector<std::string>;
  const std::string word(40, 'w');
  CHECK(wrap_message("&c" + word + " " + word + "&") == Lines{"&c" + word, "> &c" + word});
  CHECK(wrap_message(std::string(63, 'w') + "&ax") == Lines{std::string(63, 'w'), "> &ax"});
  CHECK(wrap_message("") == Lines{""});
}

TEST_CASE("links are read as people paste them, and no error shows the mppass") {
  CHECK(parse_server_address(" MC://example.org/me/\n") == ServerAddress{"example.org", kDefaultPort, "me"});
  CHECK(test::contains(test::error_of([] { parse_server_address("mc://[::1]99/me"); }), "no colon"));
  const ServerAddress full = parse_server_address("mc://[::1]:99/me+/s3cret");
  CHECK(full == ServerAddress{"::1", 99, "me+", Mppass("s3cret")});
  CHECK(full.public_link() == "mc://[::1]:99/me+");
  CHECK(parse_server_address(full.reveal_link()) == full);
  for (const char* bad : {"mc://h:s3cret/me", "mc://h:65536/me/s3cret", "mc://h//s3cret", "mc:/h/me/s3cret",
                          "mc://h/me/x/s3cret", "mc://me:s3cret@h/me", "mc://h/me/s3cret x", "mc://::1/me/s3cret"}) {
    CHECK(is_server_address(bad));
    CHECK_FALSE(contains(error_of([&] { parse_server_address(bad); }), "s3cret"));
  }
}

}  // namespace
}  // namespace softvox::net
