#include "formats/block_definition.h"
#include "server/rig.h"

namespace softvox::net {
namespace {

using test::contains;

TEST_CASE("Players see each other move, build and chat") {
  Rig rig;
  TestClient& ann = rig.join("ann");
  TestClient& bob = rig.join("bob", {Extensions::all()});
  for (const Point& feet : {Point(9, 1, 9), Point(20, 3, 9), Point(20.5, 1, 9.5)}) {
    ann.move_to(feet);
    rig.run();
    CHECK(bob.entities == std::map<EntityNumber, glm::ivec3>{{0, location_of({feet}).position}});
  }
  ann.set({22, 4, 9}, Block::sand);
  ann.say("R&d");
  bob.send(Say{true, std::string(60, 'a') + " one"});
  bob.send(Say{false, " two"});
  rig.run();
  CHECK(bob.world->at({22, 1, 9}) == Block::sand);
  CHECK(rig.is_in_step(ann));
  CHECK(contains(bob.chat, "&fann: &fR& d"));
  CHECK(contains(rig.log, "a one two"));

  for (int line = 0; line < 50; ++line) ann.say("spam");
  rig.server.disconnect(*ann.peer);
  rig.run();
  CHECK(std::ranges::count(bob.chat, '\n') < 20);
  CHECK(bob.entities.empty());
}

TEST_CASE("An edit or a move against the rules is taken back") {
  World world = test::flat_world({128, 16, 48});
  world.set({9, 0, 9}, Block::bedrock);
  Rig rig(world);
  TestClient& ann = rig.join("ann");
  rig.join("bob").move_to({10.5, 1, 10.5});
  const std::vector<BlockChange> refused{
      {{30, 1, 8}, Block::brick}, {{9, 1, 8}, Block::bedrock}, {{9, 1, 8}, Block::lava},    {{9, 1, 8}, Block{200}},
      {{9, 0, 9}, Block::air},    {{9, 0, 8}, Block::brick},   {{10, 1, 10}, Block::brick}, {{9, 99, 9}, Block::brick}};
  for (const auto& [cell, block] : refused) {
    ann.set(cell, block);
    rig.run();
    CHECK(test::same_blocks(*ann.world, world));
    CHECK(test::same_blocks(rig.game.world(), world));
  }

  ann.move_to({100, 1, 8});
  rig.run();
  CHECK(ann.feet == kRigSpawn);
  for (int step = 0; step < 9; ++step) ann.move_to(ann.feet + Point(30, 0, 0));
  rig.run();
  CHECK(ann.feet.x < 200);
  ann.move_to(kRigSpawn);
  rig.run();
  CHECK(rig.game.player(ann.peer->entity).body.feet == kRigSpawn);

  const Revision before = rig.game.world().revision();
  for (int edit = 0; edit < 1001; ++edit) ann.set({7, 1, 7}, edit % 2 == 0 ? Block::glass : Block::air);
  rig.run();
  CHECK(rig.game.world().revision() - before <= static_cast<Revision>(kEditRate.burst));
  CHECK(rig.is_in_step(ann));
}

TEST_CASE("Clients keep in step through large edits, undoing, and a model that grows") {
  Rig rig(test::as_model(test::flat_world({96, 48, 96})));
  TestClient& ann = rig.join("ann", {Extensions::all()});
  TestClient& bob = rig.join("bob");
  rig.console("op ann");
  const auto check_after = [&](const std::string& command, int maps) {
    INFO(command);
    ann.say(command);
    rig.run(8);
    CHECK(bob.maps == maps);
    CHECK(rig.is_in_step(ann));
    CHECK(rig.is_in_step(bob));
    CHECK(bob.entities.size() == 1);
  };
  bob.set({9, 1, 9}, Block::glass);
  check_after("/fill 20 1 20 50 9 50 brick", 1);
  check_after("/undo bob", 1);
  CHECK(rig.game.world().at({9, 1, 9}) == Block::air);
  check_after("/fill 0 10 0 95 47 95 log", 2);
  check_after("/fill -2 0 0 -1 0 0 log", 3);
  CHECK(bob.feet == kRigSpawn + Point(2, 0, 0));
  rig.console("undo ann");
  rig.run(8);
  CHECK(test::count_of(*bob.world, Block::air) == 98 * 48 * 96 - 96 * 96);
}

TEST_CASE("Each client gets the definitions that it can use, and fitting blocks for the rest") {
  BlockTable kinds;
  BlockKind low = cube_kind("step", 6, 5, 6);
  low.box.high.y = 0.25;
  const std::vector<std::tuple<Block, BlockKind, Block>> custom{
      {Block{70}, plain_colour_kind(make_pixel(220, 40, 40)), Block{21}},
      {Block{71}, plain_colour_kind(make_pixel(200, 220, 255, 100)), Block::glass},
      {Block{300}, low, Block::slab},
      {Block{900}, plain_colour_kind(make_pixel(221, 41, 40)), Block{21}},
      {Block::sandstone, kinds[Block::sandstone], Block::sand}};
  for (const auto& [block, kind, fallback] : custom) kinds.define(block, kind);
  World world = test::flat_world({16, 4, 16}, Block::stone, kinds);
  for (int x = 0; x < std::ssize(custom); ++x) world.set({x, 1, 0}, std::get<0>(custom[x]));
  Rig rig(world);

  const TestClient& plain = rig.join("plain");
  for (int x = 0; x < std::ssize(custom); ++x) CHECK(plain.world->at({x, 1, 0}) == std::get<2>(custom[x]));
  CHECK(plain.definitions.empty());

  TestClient& full = rig.join("full", {Extensions::all()});
  CHECK(full.world->at({2, 1, 0}) == Block{300});
  CHECK(full.world->at({3, 1, 0}) == Block{70});
  CHECK(full.definitions.at(Block{300}).high.y == 4);
  CHECK(full.definitions.at(Block{70}).fog_colour == make_pixel(220, 40, 40));
  full.set({10, 1, 10}, Block{300});
  rig.run();
  CHECK(plain.world->at({10, 1, 10}) == Block::slab);
}

}  // namespace
}  // namespace softvox::net
