#include "game/replay.h"

#include "support/arena.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

std::string replay_error(const std::string& text) {
  return error_of([&] { parse_replay(text, "dig.replay"); });
}

TEST_CASE("a replay's line is ticks, held keys and actions in their order") {
  const Replay replay = parse_replay(
      "1 goto=8.5,2,-8.5 look=0,60 select=4 mode use fly zombie respawn # once\n\n20\tforward back left right jump "
      "down\n3",
      "dig.replay");
  REQUIRE(replay.lines.size() == 3);
  CHECK(replay.lines[0].input == Input{{},
                                       {GoTo{{8.5, 2, -8.5}}, TurnTo{0, 60}, Select{Block{4}}, Press::mode, Press::use,
                                        Press::fly, Press::zombie, Press::respawn}});
  CHECK(replay.lines[1].input == Input{{true, true, true, true, true, true}});
  CHECK(replay.lines[1].ticks == 20);
  CHECK(replay.lines[2].number == 4);
}

TEST_CASE("a semicolon ends a command, and may stand between any inputs") {
  const auto input_of = [](const char* line) { return parse_replay(line, "a").lines.at(0).input; };
  const Input plain = input_of("1 jump /tp 1 2 3; undo redo");
  CHECK(plain.actions.size() == 3);
  CHECK(input_of("1 jump;/tp 1 2 3 ; undo; redo;") == plain);
}

TEST_CASE("a replay holds keys for a whole line, and acts once") {
  Game game(flat_world(), Spawn{});
  play_replay(parse_replay("1 goto=8.5,1,28.5\n20 zombie forward", "a"), game);
  CHECK(game.ticks() == 21);
  CHECK(game.zombies().size() == 1);
  CHECK(game.player().body.feet.z == Approx(23.47).margin(0.01));
}

TEST_CASE("a replay's errors give the file, the line and what to write") {
  CHECK(replay_error("1\n1 forwards").starts_with("dig.replay: line 2: 'forwards' is not an input; use forward"));
  for (const char* line : {"forward", "0", "-1", "1.5", "1,2", "20forward"})
    CHECK(contains(replay_error(line), "'20 forward'"));
  for (const char* line : {"1 look", "1 look=0, 60", "1 look=1,2,3", "1 look=nan,0"})
    CHECK(contains(replay_error(line), "look=90,15"));
  for (const char* line : {"1 select=0", "1 select=65536", "1 select=dirt"})
    CHECK(contains(replay_error(line), "select=4"));
  for (const char* line : {"1 hotbar=3", "1 hotbar=0,4", "1 hotbar=3,0"})
    CHECK(contains(replay_error(line), "hotbar=3,45"));
  CHECK(replay_error("1 /tp 3") == "dig.replay: line 1: write it as /tp X Y Z");
  CHECK(contains(replay_error("1 goto=0,1e9,0"), "too far"));
  CHECK(contains(replay_error("9999999\n1\n1"), "line 3: the replay passes the limit of 10000000"));
  CHECK(contains(replay_error("99999999999999999999999"), "limit"));
}

TEST_CASE("a replay that selects a block that the world lacks runs no tick") {
  Game game(flat_world(), Spawn{});
  const Replay replay = parse_replay("5\n1 select=200", "dig.replay");
  CHECK(error_of([&] { play_replay(replay, game); }).starts_with("dig.replay: line 2: this world has no block 200"));
  CHECK(game.ticks() == 0);
}

TEST_CASE("a recording of every kind of input reads back as it was") {
  Random random(9);
  ReplayWriter recorder(Game(flat_world(), Spawn{}));
  std::vector<Input> inputs;
  for (int tick = 0; tick < 300; ++tick) {
    inputs.push_back(random_builder_input(random));
    recorder.add(inputs.back());
  }
  std::vector<Input> read;
  for (const ReplayLine& line : parse_replay(recorder.text(), "a").lines) {
    read.push_back(line.input);
    read.insert(read.end(), line.ticks - 1, Input{line.input.held});
  }
  CHECK((read == inputs));
}

TEST_CASE("a refused action is told with its line, and the replay goes on") {
  Game game(flat_world(), Spawn{});
  std::string told;
  play_replay(parse_replay("1\n3 /paste", "a"), game, [&](const std::string& line) { told += line; });
  CHECK(told == "a: line 2: there is nothing to paste; copy something first");
  CHECK(game.ticks() == 4);
}

TEST_CASE("a recording joins equal ticks and drops turns that change nothing") {
  ReplayWriter recorder(Game(flat_world(), Spawn{{1, 1, 1}, 90, 0}));
  for (int tick = 0; tick < 3; ++tick) recorder.add({{}, {TurnTo{90, 0}}});
  recorder.add({{.forward = true}, {TurnTo{0.1, -5}, Press::use}});
  recorder.add({{.forward = true}, {TurnTo{0.1, -5}}});
  recorder.add({{.jump = true}});
  CHECK(recorder.text().ends_with("\n3\n2 look=0.1,-5 use forward\n1 jump\n"));
}

}  // namespace
}  // namespace softvox::test
