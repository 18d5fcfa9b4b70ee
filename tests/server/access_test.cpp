#include "net/server/service.h"
#include "saves/served_world.h"
#include "server/rig.h"
#include "support/files.h"

namespace softvox::net {
namespace {

using test::contains;

TEST_CASE("A server with a key lets in only those who have it, under a name that is valid and free") {
  Rig rig(test::flat_world(), true);
  const Mppass key = rig.records.key;
  CHECK(parse_server_address(rig.server.link()).mppass == key);
  REQUIRE(rig.join("ann", {.key = key}).world);
  const std::vector<std::tuple<std::string, Mppass, std::string>> refused{{"bob", {}, "Wrong key"},
                                                                          {"bob", make_key(), "Wrong key"},
                                                                          {"ANN", key, "is here already"},
                                                                          {"&cbob", key, "A name is"},
                                                                          {"", key, "A name is"}};
  for (const auto& [name, given, reason] : refused) {
    const TestClient& client = rig.join(name, {Extensions::all(), given});
    CHECK(contains(client.kick, reason));
    CHECK_FALSE(client.world);
  }
  for (const char* name : {"b", "c", "d"}) CHECK(rig.join(name, {.key = key}).world);
  CHECK(contains(rig.join("e", {.key = key}).kick, "full"));
  CHECK_FALSE(contains(rig.log, key.reveal()));
  rig.console("newkey");
  CHECK(contains(rig.join("f", {.key = key}).kick, "Wrong key"));
}

TEST_CASE("Only an operator's own key makes an operator") {
  Rig rig;
  rig.console("op Ann");
  const Mppass key = rig.server.take_changed_records().value().operators.at("ann");
  CHECK(contains(rig.join("Ann").kick, "needs their own key"));
  TestClient& bob = rig.join("bob", {.key = key});
  for (const char* command : {"/kick bob", "/op bob", "/fill 0 1 0 1 1 1 brick", "/undo Ann", "/link"})
    bob.say(command);
  rig.run();
  CHECK_FALSE(bob.is_operator);
  CHECK(contains(bob.chat, "only for operators"));
  CHECK_FALSE(contains(bob.chat, "mc://"));
  TestClient& lost = rig.join("ann", {.key = key});
  CHECK(test::count_of(rig.game.world(), Block::brick) == 0);

  TestClient& ann = rig.join("ann", {.key = key});
  CHECK(ann.is_operator);
  CHECK(contains(lost.kick, "somewhere else"));
  ann.say("/op bob");
  ann.say("/kick bob too loud");
  rig.console("deop ann");
  CHECK(contains(ann.chat, "only for the server's owner"));
  CHECK(bob.kick == "Kicked by ann: too loud");
  CHECK_FALSE(ann.is_operator);
}

TEST_CASE("A ban keeps out a name and its address, and the records keep it") {
  Rig rig;
  TestClient& bob = rig.join("bob", {.address = "192.0.2.7"});
  bob.move_to({10, 1, 12});
  bob.set({9, 1, 9}, Block::brick);
  rig.console("ban Bob");
  CHECK(bob.kick == "Banned");
  CHECK(contains(rig.join("BOB").kick, "banned"));
  CHECK(contains(rig.join("rob", {.address = "192.0.2.7"}).kick, "banned"));

  const Records stored = parse_records(records_text(rig.server.take_changed_records().value()));
  CHECK(stored.key == rig.records.key);
  CHECK(stored.bans_address("192.0.2.7"));
  CHECK(test::error_of([] { parse_records("key k\nsecret"); }) ==
        "line 2: a line starts with key, operator, ban or place");

  rig.console("unban bob");
  TestClient& again = rig.join("bob");
  CHECK(again.feet == Point(10, 1, 12));
  again.set({9, 2, 9}, Block::brick);
  for (int twice = 0; twice < 2; ++twice) again.say("/undo");
  CHECK(test::count_of(rig.game.world(), Block::brick) == 1);
}

TEST_CASE("Silent, slow, flooding and broken clients are dropped, and the others play on") {
  Rig rig;
  TestClient& ann = rig.join("ann");
  TestClient& slow = rig.join("slow");
  TestClient& flood = rig.join("flood");
  TestClient& silent = rig.connect();
  TestClient& browser = rig.connect();
  rig.server.receive(*browser.peer, bytes_of("GET / HTTP/1.1\r\n"));
  rig.server.receive(*flood.peer, Bytes(100'000, Ping::kId));
  slow.reads = false;
  for (int line = 0; line < 10'000; ++line) rig.server.run_console_command("say " + std::string(100, 'x'));
  ann.read();
  rig.run(kTicksToLogIn + 1);
  CHECK(contains(browser.kick, "unknown id"));
  CHECK(flood.kick == "Sent too much data");
  CHECK(contains(silent.kick, "too long"));
  CHECK(slow.peer->stage == Peer::Stage::closed);
  CHECK(ann.kick.empty());
  CHECK(ann.entities.empty());

  for (int count = 0; count < kMaxConnectionsPerAddress; ++count) rig.connect("192.0.2.7");
  CHECK(rig.connect("192.0.2.7").peer->stage == Peer::Stage::closed);
  for (int count = 0; count < kMaxWaitingLogins; ++count) rig.connect();
  CHECK(rig.join("bob").world);
}

TEST_CASE("A server goes on with its own save of an imported file, which it never writes") {
  const test::ScratchFolder folder;
  WorldChoice choice = choice_of_file(folder / "map.cw");
  save_level(*choice.file, {test::flat_world(), Spawn{kRigSpawn}});
  const Buffer original = read_file(*choice.file, kMebibyte);
  const auto open = [&] { return open_game_to_serve(choice, folder / "saves", [](const std::string&) {}); };
  std::vector<std::string> links;
  for (int run = 0; run < 2; ++run) {
    GameToSave game = open();
    CHECK(game.target.file().filename() == "map.cw");
    CHECK(test::count_of(game.saved.game.world(), Block::water) == run);
    Service service(std::make_unique<Listener>("127.0.0.1", 0), game.saved,
                    {.name = "test",
                     .records = server_records_file(game.target.file()),
                     .log = [&](const std::string& line) { links.push_back(line.substr(line.rfind('/'))); }});
    service.server().run_console_command("op ann");

    // An update that follows from a visitor's step is still pending in the save.
    Events events;
    Game& played = game.saved.game;
    played.set_physics(true);
    played.act(played.add_visitor({}), PlaceAt{{3, 1, 3}, Block::water}, kFirstVisitorStep, events);
    game.save();
    CHECK(contains(test::error_of(open), "another running game or server"));
  }
  CHECK(links.at(0) == links.at(1));
  CHECK((text_of(read_file(*choice.file, kMebibyte)) == text_of(original)));
}

}  // namespace
}  // namespace softvox::net
