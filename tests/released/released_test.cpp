// Files that a release wrote must open, whole, in every later one. Each release has a folder of them beside this file.
// They were written by that release's own program, and must never be changed or written again.
#include "cli/terminal.h"

namespace softvox::test {
namespace {

using Json = nlohmann::json;

/// A terminal in a copy of a release's folder.
struct ReleasedFiles : Terminal {
  /// Runs the test once for each release.
  ReleasedFiles() : ReleasedFiles(GENERATE("0.1.0", "0.2.0")) {}

  explicit ReleasedFiles(const std::string& release) {
    std::filesystem::copy(std::filesystem::path(SOFTVOX_SOURCE_DIR) / "tests" / "released" / release, path(),
                          std::filesystem::copy_options::recursive);
  }

  Json stored(const std::string& name) const { return Json::parse(read(name)); }

  /// Checks that the game which these options give is the one that the release had 40 ticks after its save.
  void check_game_40_ticks_later(const std::string& options) const {
    const Json game =
        expect(0, "softvox render --ticks 40 --size 8x8 -o later.ppm --save later.cw --json " + options).json();
    for (const char* key : {"tick", "zombies", "player"}) CHECK(game.at(key) == stored("40-ticks-later.json").at(key));
    const Json world = expect(0, "softvox info later.cw").json();
    for (const char* key : {"size", "blocks_crc32", "spawn", "spawn_angles"})
      CHECK(world.at(key) == stored("40-ticks-later.info.json").at(key));
  }
};

TEST_CASE("a released save goes on as it did, with its flood and its zombies") {
  const ReleasedFiles files;
  files.check_game_40_ticks_later("mid-game.cw");
  files.expect(0, "softvox render mid-game.cw --size 8x8 -o now.ppm --save saved-again.cw");
  files.check_game_40_ticks_later("saved-again.cw");
}

TEST_CASE("a released recording plays to the game that was saved") {
  ReleasedFiles().check_game_40_ticks_later("session.replay.cw --replay session.replay");
}

TEST_CASE("a save of 0.2.0 still has its undo history and its clipboard") {
  const ReleasedFiles files("0.2.0");
  files.expect(0, "softvox render mid-game.cw --replay undo.replay --size 8x8 -o after.ppm --save after.cw");
  CHECK(files.expect(0, "softvox info after.cw").json().at("blocks_crc32") ==
        files.stored("after-undo.info.json").at("blocks_crc32"));
}

TEST_CASE("the suite of 0.2.0 passes with its own goldens") {
  CHECK(ReleasedFiles("0.2.0").expect(0, "softvox check suite.toml --json").json().at("passed") == 5);
}

TEST_CASE("the suite of 0.1.0 passes with its own goldens, but for one that shows a mended fault") {
  const ReleasedFiles files("0.1.0");
  const Json run = files.expect(1, "softvox check suite.toml --json").json();
  CHECK(run.at("passed") == 2);
  // The flood has water behind water, of which render version 1 drew only the nearer.
  const Json& flood = run.at("shots").at(1);
  CHECK(flood.at("differing_pixels") == 154);
  CHECK(contains(flood.at("message"), "the golden has render version 1"));
  CHECK(files.expect(0, "softvox check suite.toml --update --json").json().at("written") == 1);
}

TEST_CASE("a released benchmark report can be compared") {
  const Json runs =
      ReleasedFiles().run("softvox bench --compare benchmark.json benchmark.json --json").json().at("runs");
  CHECK(runs.at(0).at("score") > 0);
  CHECK(runs.at(1).at("speed_up") == 1);
}

TEST_CASE("a released benchmark report is still a baseline") {
  const ReleasedFiles files;
  // Times are compared only on one kind of machine, so the report is made to claim this one.
  const std::string bench = "softvox bench --scene walk --size 160x90 --passes 1 --threads 1 --json";
  const Json here = files.run(bench).json();
  Json report = files.stored("benchmark.json");
  report.at("cpu") = here.at("cpu");
  report.at("results").at(0).at("isa") = here.at("results").at(0).at("isa");
  files.write("benchmark.json", report.dump());

  const Json comparison = files.run(bench + " --baseline benchmark.json").json().at("results").at(0).at("baseline");
  CHECK(comparison.at("best_ms") == report.at("results").at(0).at("best_ms"));
}

}  // namespace
}  // namespace softvox::test
