#include "game/commands/command_text.h"
#include "support/arena.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

Game site() { return game_at(flat_world(), {8.5, 1, 8.5}, 90, 40); }

TEST_CASE("commands are read as people type them, and written so that they read back") {
  const CellBox box{{1, 2, -3}, {4, 5, 6}};
  const std::vector<std::pair<std::string, Command>> cases{
      {"/fill", Fill{}},
      {" FILL Red Cloth ", Fill{{}, "red_cloth"}},
      {"fill 4,2,6  1, 5, -2.5 45", Fill{box, "45"}},
      {"replace still water with air", Replace{{}, "still_water", "air"}},
      {"replace 1 2 -3 4 5 6 1 Red#", Replace{box, "1", "red"}},
      {"fill \xC4;\xB9", Fill{{}, "\xC4\xBA"}},
      {"copy 1 2 -3 4 5 6", Copy{box}},
      {"paste -90", Paste{{}, 3}},
      {"paste 1 2 3 180", Paste{Cell(1, 2, 3), 2}},
      {"teleport 0.1 2 3", Teleport{{0.1, 2, 3}}},
      {"spawn", SetSpawn{}},
      {"reach 12.5", SetReach{12.5}},
      {"mark 1 2 3", Mark{Cell(1, 2, 3)}},
      {"select 1 2 -3 4 5 6", SelectBox{box}},
      {"walls planks", Fill{{}, "planks", FillShape::walls}},
      {"hollow 1 2 -3 4 5 6", Fill{box, {}, FillShape::hollow}},
      {"extend -2", Extend{Extend::Side::ahead, -2}},
      {"extend up 3", Extend{Extend::Side::up, 3}},
      {"extend 3 Down", Extend{Extend::Side::down, 3}},
      {"deselect", SelectBox{}}};
  for (const auto& [text, command] : cases) {
    INFO(text);
    CHECK(parse_command(text) == Action(command));
    CHECK(parse_command(command_text(command)) == Action(command));
  }
  CHECK(parse_command("physics OFF") == Action(SetPhysics{false}));
  CHECK(parse_command("/undo") == Action(Press::undo));
}

TEST_CASE("a wrong command says what to write") {
  const auto error = [](const std::string& text) { return error_of([&] { parse_command(text); }); };
  CHECK(error("/fil stone").starts_with("'fil' is not a command; use one of mark, select"));
  CHECK(error("paste 45") == "write it as /paste [X Y Z] [90|180|270]");
  for (const char* text : {"fill 1 2 3 stone", "replace stone", "tp 1 2", "reach 0", "reach nan", "copy 1", "undo 3",
                           "extend up", "extend 1.5"})
    CHECK(error(text).starts_with("write it as /"));
  CHECK(contains(error("tp 1e9 0 0"), "too large"));
}

TEST_CASE("completion offers commands, and the blocks of the world") {
  using Lines = std::vector<std::string>;
  const BlockTable kinds;
  CHECK(complete_command("/re", kinds) == Lines{"/reach", "/redo", "/replace"});
  CHECK(complete_command("replace dirt with Still", kinds) ==
        Lines{"replace dirt with still_lava", "replace dirt with still_water"});
  CHECK(complete_command("tp st", kinds).empty());
  CHECK(complete_command("", kinds).size() == command_help().size());
}

TEST_CASE("fill and replace work on the marked corners, within the world") {
  Game game = site();
  CHECK(refusal_of(game, "/fill stone").starts_with("nothing is selected"));
  play(game, "1 /mark; /mark 12 2 40; /fill brick; /replace 0 0 0 11 1 9 brick with gold ore");
  CHECK(game.player().selection.box() == CellBox{{10, 0, 8}, {12, 2, 40}});
  CHECK(count_of(game.world(), Block::gold_ore) == 8);
  CHECK(count_of(game.world(), Block::brick) == 3 * 3 * 24 - 8);
  CHECK(refusal_of(game, "/fill cheese").starts_with("this world has no block 'cheese'"));
  CHECK(refusal_of(game, "/fill 40 0 0 50 0 0").starts_with("that is outside the world"));
  CHECK(game.state().history.contents().done == 4);
  play(game, "1 /fill 7 1 7 9 4 9");
  CHECK(game.player().body.feet.y == 5);
}

TEST_CASE("a selection on the ground is extended, and made into walls or a room") {
  Game game = site();
  CHECK(refusal_of(game, "/extend up 3").starts_with("nothing is selected"));
  play(game, "1 /select 20 1 20 23 1 24; /extend up 3; /extend 1");
  CHECK(game.player().selection.box() == CellBox{{20, 1, 20}, {24, 4, 24}});
  CHECK(refusal_of(game, "/extend down -4").starts_with("that would leave nothing"));
  play(game, "1 /fill planks; /walls brick");
  CHECK(count_of(game.world(), Block::brick) == 16 * 4);
  CHECK(count_of(game.world(), Block::planks) == 9 * 4);
  play(game, "1 /hollow glass");
  CHECK(count_of(game.world(), Block::glass) == 16 * 4 + 9 * 2);
  CHECK(count_of(game.world(), Block::planks) == 0);
}

TEST_CASE("paste turns the copy clockwise as seen from above") {
  Game game = site();
  CHECK(refusal_of(game, "/paste").starts_with("there is nothing to paste"));
  // A box 3 wide and 2 deep, with a brick in its north-west corner.
  play(game, "1 /fill 0 1 0 2 1 1 planks; /fill 0 1 0 0 1 0 brick; /copy 0 1 0 2 1 1");
  play(game, "1 /paste 20 2 20; /paste 20 3 20 90; /paste 20 4 20 180; /paste 20 5 20 270");
  for (const Cell& cell : {Cell(20, 2, 20), Cell(21, 3, 20), Cell(22, 4, 21), Cell(20, 5, 22)})
    CHECK(game.world().at(cell) == Block::brick);
  CHECK(count_of(game.world(), Block::planks) == 5 * 5);
  play(game, "1 look=270,40 /paste");
  CHECK(game.world().at({4, 1, 8 - (game.eye().forward().z < 0 ? 1 : 0)}) == Block::brick);
}

TEST_CASE("teleporting, the spawn and the reach can be undone") {
  Game game = site();
  play(game, "1 /tp 20.5 1 20.5; /spawn; /reach 30; look=270,10 break");
  CHECK(game.world().at({11, 0, 20}) == Block::air);
  CHECK(game.state().spawn.feet == Point(20.5, 1, 20.5));
  play(game, "1 undo undo undo undo");
  CHECK(game.player().reach == 5);
  CHECK(game.player().body.feet == Point(8.5, 1, 8.5));
  CHECK(game.state().spawn.feet == Point(8.5, 1, 8.5));
}

TEST_CASE("a model grows to hold what is built past its bounds, and shrinks when that is undone") {
  const World model = as_model(flat_world({4, 1, 4}));
  Game game(model, Spawn{{-2, -1, 1.5}, 90, 0});
  play(game, "1 fly mode use");
  CHECK(game.world().size() == WorldSize(4, 1, 4));
  const Events events = game.tick({{}, {Select{Block::brick}, Press::place_block}});
  CHECK(events.shift == Cell(1, 0, 0));
  CHECK(game.world().size() == WorldSize(5, 1, 4));
  CHECK(game.world().at({0, 0, 1}) == Block::brick);
  CHECK(game.player().body.feet == Point(-1, -1, 1.5));
  play(game, "1 /fill 0 -20 0 0 -20 40 glass");
  CHECK(game.world().size() == WorldSize(5, 21, 41));
  CHECK(game.world().at({0, 20, 1}) == Block::brick);
  CHECK(contains(refusal_of(game, "/fill 9000 0 0 9000 0 0"), "each side must be from 1 to 8192"));
  CHECK(contains(refusal_of(game, "/fill 0 0 0 999 999 999"), "too large"));
  play(game, "1 undo undo");
  CHECK(same_blocks(game.world(), model));
}

}  // namespace
}  // namespace softvox::test
