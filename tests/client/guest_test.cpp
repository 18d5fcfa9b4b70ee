// A whole client against a scripted server, over a real connection on loopback.
#include <thread>

#include "client/input/control_actions.h"
#include "client/together/server_list.h"
#include "image/image_file.h"
#include "image/png.h"
#include "net/protocol/map_stream.h"
#include "playtest.h"
#include "support/web_server.h"

namespace softvox::client {
namespace {

constexpr std::string_view kGuestSecret = "0123secret";

/// Its map is 16 blocks on each side with four layers of stone, and the player stands on them in the middle.
struct GuestTest : Playtest {
  GuestTest() {
    options.server = {"127.0.0.1", listener.endpoint().port, "me", net::Mppass(std::string(kGuestSecret))};
    options.files.consent = folder / "config/downloads.toml";
    options.files.cache = folder / "cache";
    options.files.servers = folder / "config/servers.txt";
    start();
    let_in();
  }

  /// Runs frames in no game time, and takes what the client sends, until `is_done`.
  void wait_until(const std::function<bool()>& is_done) {
    for (int tries = 0; !is_done(); ++tries) {
      if (tries == 5000) FAIL("it never happened");
      if (tries > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
      client->run_frame();
      Bytes bytes;
      if (connection) connection->receive(bytes, kMebibyte);
      reader.feed(bytes);
      while (const auto packet = reader.next(agreed)) heard.push_back(*packet);
    }
  }

  template <class Packet>
  std::vector<Packet> heard_of() const {
    std::vector<Packet> packets;
    for (const net::ClientPacket& packet : heard)
      if (const auto* const wanted = std::get_if<Packet>(&packet)) packets.push_back(*wanted);
    return packets;
  }

  /// Returns once the client has taken the packets, and all that it sent before has been heard.
  void send(const std::vector<net::ServerPacket>& packets = {}) {
    for (const net::ServerPacket& packet : packets) net::write_to_client(outbox, packet, agreed);
    net::write_to_client(outbox, net::TwoWayPing{true, ++pings}, agreed);
    connection->send(outbox);
    wait_until([&] {
      const auto is_answer = [&](const net::TwoWayPing& ping) { return ping.number == pings; };
      return !context().company || std::ranges::any_of(heard_of<net::TwoWayPing>(), is_answer);
    });
  }

  void send_map(int side) {
    Game flat(World({side, 16, side}), Spawn{});
    flat.fill({0, 0, 0}, {side - 1, 3, side - 1}, Block::stone);
    send({net::MapStart{static_cast<std::uint32_t>(cell_count(flat.world().size()))}});
    CHECK(shows("Loading the map"));
    net::write_map_data(outbox, flat.world(), std::array{Block::air, Block::stone}, agreed);
    send({net::MapEnd{flat.world().size()},
          net::AddEntity{net::kSelf, "me", net::location_of({{8.5, 4, 8.5}}, net::Anchor::self)}});
    run_ticks(1);
  }

  void let_in() {
    reader = {};
    heard.clear();
    connection.reset();
    wait_until([&] { return connection || (connection = listener.accept()); });
    wait_until([&] { return !heard.empty(); });
    CHECK(heard_of<net::Login>().at(0).mppass.reveal() == kGuestSecret);
    net::write_extension_list(outbox, agreed);
    send({net::Welcome{.name = "Test", .motd = "Hello"}});
    CHECK(heard_of<net::ExtEntry>().size() == net::kExtensionCount);
    send_map(16);
  }

  net::Listener listener{"127.0.0.1", 0};
  std::optional<net::Connection> connection;
  net::Extensions agreed = net::Extensions::all();
  net::PacketReader<net::ClientPacket> reader;
  std::vector<net::ClientPacket> heard;
  Bytes outbox;
  std::uint16_t pings = 0;
};

TEST_CASE_METHOD(GuestTest, "a guest's edit shows at once, is reported, and yields to the server") {
  const Cell under{8, 3, 8};
  CHECK(game().player().body.feet == Point(8.5, 4, 8.5));
  look_down(90);
  press("Q");
  CHECK(game().world().at(under) == Block::air);
  run_ticks(1);
  send({net::SetBlock{under, Block::stone}, net::BlockPermission{Block::stone, true, false}});
  CHECK(game().world().at(under) == Block::stone);
  const std::vector<net::Click> clicks = heard_of<net::Click>();
  REQUIRE(clicks.size() == 2);
  CHECK((clicks[0].cell == under && clicks[0].face == Face::plus_y && !clicks[0].released && clicks[1].released));

  press("Q");
  send();
  CHECK(game().world().at(under) == Block::stone);
  const std::vector<net::EditBlock> edits = heard_of<net::EditBlock>();
  REQUIRE(edits.size() == 1);
  CHECK((edits[0].cell == under && !edits[0].places));
}

TEST_CASE_METHOD(GuestTest, "a server's pack and skins are worn once the player agrees, and only on that server") {
  test::WebServer web;
  const auto serve_png = [&](const std::string& path, const Image& image) {
    return web.serve(path, test::WebServer::reply(200, text_of(encode_png(image))));
  };
  const auto has_much = [](const Image& image, int (*channel)(Pixel)) {
    const auto is_pure = [&](Pixel pixel) {
      return channel(pixel) > 60 && red_of(pixel) + green_of(pixel) + blue_of(pixel) < channel(pixel) + 30;
    };
    return std::ranges::count_if(image.pixels, is_pure) > 1000;
  };
  const auto shows_much = [&](int (*channel)(Pixel)) {
    client->run_frame();
    return has_much(front_end.frame, channel);
  };
  const std::vector<net::ServerPacket> art{
      net::SetPackUrl{serve_png("/terrain.png", Image(256, 256, make_pixel(255, 0, 0)))},
      net::AddSkinnedEntity{1, "Ann", serve_png("/ann.png", Image(64, 32, make_pixel(0, 255, 0))),
                            net::location_of({{8.5, 4, 5.5}})}};
  send(art);
  CHECK(shows(web.site()));
  choose("Allow for this server");  // Too soon for anyone to have read it.
  run_ticks(kTicksPerSecond);
  CHECK(web.requests().empty());
  choose("Allow for this server");
  wait_until([&] { return shows_much(red_of) && shows_much(green_of); });

  press("F2");
  finish_jobs();
  const Image screenshot = load_image(*std::filesystem::directory_iterator(options.files.screenshots)).image;
  CHECK(has_much(screenshot, green_of));

  const auto rejoin = [&] {
    context().worlds.leave_server();
    client->run_frame();
    CHECK(context().style.pack == built_in_texture_pack());
    start();
    let_in();
    send(art);
  };
  rejoin();
  wait_until([&] { return shows_much(red_of) && shows_much(green_of); });
  CHECK(web.requests().size() == 2);

  press("Escape");
  choose("Downloads");
  choose(web.site());
  choose("Refuse for this server");
  context().screens.pop_to_game();
  CHECK_FALSE(shows_much(red_of));
  CHECK_FALSE(shows_much(green_of));
  rejoin();
  CHECK_FALSE(shows(web.site()));
}

TEST_CASE_METHOD(GuestTest, "a guest obeys limits on flying, reach and the held block") {
  press("F");
  CHECK(game().player().flying);
  send({net::Welcome{.name = "", .motd = "-hax +respawn"}, net::SetReach{32}, net::HoldBlock{Block::sand, true}});
  press("F");
  CHECK(shows("does not allow flying"));
  CHECK_FALSE(game().player().flying);
  press("3");
  CHECK(game().player().selected == Block::sand);
  look_down(90);
  press("Q");
  CHECK(count_blocks(game().world(), Block::stone) == kStoneBlocks);

  send({net::SetSpawn{net::location_of({{2.5, 4, 3.5}})}, net::InventoryOrder{Block::stone, 0},
        net::InventoryOrder{Block::glass, 1}});
  press("R");
  CHECK(game().player().body.feet == Point(2.5, 4, 3.5));
  CHECK(blocks_on_offer(context()).front() == Block::glass);
}

TEST_CASE_METHOD(GuestTest, "blocks, colours and whole maps change in mid-game, also behind a menu") {
  client->handle(FocusLoss{});
  front_end.is_minimized = true;
  const Block custom{300};
  send({net::DefineBlockExt{custom, {.name = "Table"}}, net::SetBlocks{{{(5 * 16 + 2) * 16 + 1, custom}}},
        net::SetEnvColour{net::SetEnvColour::Part::sky, make_pixel(1, 2, 3)}, net::SetHotbar{custom, 0}});
  CHECK(game().world().kind_at({1, 5, 2}).name == "Table");
  CHECK(game().world().environment().sky == make_pixel(1, 2, 3));
  heard.clear();
  run_ticks(5);
  send();
  CHECK(heard_of<net::Movement>().size() == 5);

  front_end.is_minimized = false;
  send_map(32);
  CHECK(game().world().size().x == 32);
  CHECK_FALSE(game().world().environment().sky);
  CHECK(game().world().kinds()[game().player().selected].name == "Table");
  CHECK_FALSE(std::filesystem::exists(options.files.saves));
}

TEST_CASE_METHOD(GuestTest, "a server's blocks, clouds and limit on sight reach the picture") {
  const Pixel ground = front_end.frame.at(200, 170);
  send({net::DefineBlock{Block::stone, {.name = "Blue#", .fog_colour = make_pixel(0, 0, 255)}}});
  CHECK(red_of(front_end.frame.at(200, 170)) < red_of(ground) / 2);

  const auto cloud = [&] { return std::ranges::max(context().live->stage().scenery().clouds().pixels); };
  const Pixel white = cloud();
  const Pixel fog = make_pixel(200, 0, 100);
  using Part = net::SetEnvColour::Part;
  send({net::SetEnvColour{Part::cloud, make_pixel(9, 9, 9)}, net::SetEnvColour{Part::fog, fog},
        net::SetMapProperty{net::SetMapProperty::Property::view_distance, 8}});
  CHECK(cloud() < white);
  CHECK(front_end.frame.at(300, 10) == fog);
}

TEST_CASE_METHOD(GuestTest, "other players glide, are listed, and chat") {
  send({net::AddEntity{3, "&cAlice+", net::location_of({{2, 4, 2}})}, net::Move{3, {32, 0, 0}},
        net::Message{.text = "&aWelcome"}});
  run_ticks(1);
  const double x = context().company->others().at(0).place.feet.x;
  CHECK((x > 2 && x < 3));
  run_ticks(3);
  CHECK(context().company->others().at(0).place.feet.x == 3);

  press("Tab");
  CHECK((shows("2 players") && shows("Alice")));
  press("Tab");
  CHECK(shows("Welcome"));
  front_end.milliseconds += 11000;
  run_ticks(1);
  CHECK_FALSE(shows("Welcome"));
  press("T");
  CHECK(shows("Welcome"));
  client->handle(TextInput{"hi al"});
  press("Tab");
  enter("&c" + std::string(60, '!'));
  send();
  const std::vector<net::Say> said = heard_of<net::Say>();
  REQUIRE(said.size() == 2);
  CHECK((said[0].text.starts_with("hi Alice %c!") && said[0].continues && !said[1].continues));
}

TEST_CASE_METHOD(GuestTest, "an ended stay says why, offers to rejoin, and never shows the mppass") {
  press("Escape");
  choose("Save this server");
  CHECK(saved_servers(options.files.servers) == std::vector{*options.server});
  send({net::Kick{"&cWrong: " + std::string(kGuestSecret)}});
  CHECK(shows("the server says: Wrong: ***"));

  choose("Rejoin");
  let_in();
  for (int second = 0; second < net::Session::kTimeoutSeconds; ++second) {
    front_end.milliseconds += 1000;
    client->run_frame();
  }
  CHECK(shows("timed out"));

  choose("Rejoin");
  let_in();
  send({net::MapStart{4096}});
  connection.reset();
  wait_until([&] { return !context().company; });
  CHECK(shows("the map is cut short"));

  choose("Servers");
  choose("Add a server");
  client->handle(TextInput{"mc://example.org/you/" + std::string(kGuestSecret)});
  CHECK(shows("you/**********"));
  press("Return");
  CHECK(saved_servers(options.files.servers).size() == 2);
  CHECK_FALSE(test::contains(printed + front_end.title, std::string(kGuestSecret)));

  press("Escape");
  choose("Play alone");
  CHECK(context().has_own_world());
}

}  // namespace
}  // namespace softvox::client
