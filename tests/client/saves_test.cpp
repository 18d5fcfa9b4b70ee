#include "base/job_queue.h"
#include "saves/save_target.h"
#include "support/files.h"

namespace softvox::client {
namespace {

namespace fs = std::filesystem;

struct SaveFolder {
  GameToSave open(const WorldChoice& choice, const std::string& saves = "saves") {
    return open_game(choice, "", folder / saves, [this](const std::string& line) { last_notice = line; });
  }
  GameToSave open_new(const std::string& saves = "saves") { return open({{}, 5, {16, 16, 16}}, saves); }

  void record(GameToSave& game, const std::string& name) const {
    game.target.record({folder / name, {}, folder / "saves"}, game.saved);
  }

  test::ScratchFolder folder;
  std::string last_notice;
};

TEST_CASE_METHOD(SaveFolder, "A save is opened in place, and goes on where it stopped") {
  std::optional game = open_new();
  for (int tick = 0; tick < 30; ++tick) game->saved.game.tick({.held = {.forward = true}});
  game->save();
  const GameState state = game->saved.game.state();
  game.reset();

  game = open({folder / "saves/seed-5.cw", {}});
  CHECK(game->target.file() == folder / "saves/seed-5.cw");
  CHECK(game->saved.game.state() == state);
  game.reset();
  CHECK(std::distance(fs::directory_iterator(folder / "saves"), {}) == 1);
}

TEST_CASE_METHOD(SaveFolder, "If only the recording cannot be written, the error says that the world is saved") {
  GameToSave game = open_new();
  record(game, "dig.replay");
  fs::remove(folder / "dig.replay");
  fs::create_directory(folder / "dig.replay");
  const std::string message = test::error_of([&] { game.save(); });
  CHECK(test::contains(message, "the world is saved"));
  CHECK(test::contains(message, "dig.replay"));
  CHECK(fs::exists(game.target.file()));
}

TEST_CASE_METHOD(SaveFolder, "No two games get the same file, and no new game gets an old one") {
  const fs::path damaged = folder.write("saves/seed-5.cw", "cannot be read");
  const GameToSave first = open_new();
  const GameToSave second = open_new();
  first.save();
  const GameToSave third = open({first.target.file(), {}});
  CHECK(first.target.file().filename() == "seed-5-2.cw");
  CHECK(second.target.file().filename() == "seed-5-3.cw");
  CHECK(third.target.file().filename() == "seed-5-2-2.cw");
  CHECK(test::contains(last_notice, "is open in another window"));

  CHECK(test::contains(test::error_of([&] { open({damaged, {}}); }), "seed-5.cw"));
  CHECK(test::content_of(damaged) == "cannot be read");
}

TEST_CASE_METHOD(SaveFolder, "A file from outside the save folder is never written, even through a link", "[posix]") {
  open_new("maps").save();
  const fs::path map = folder / "maps/seed-5.cw";
  const std::string before = test::content_of(map);
  fs::create_directory(folder / "saves");
  fs::create_symlink(map, folder / "saves/link.cw");

  for (const auto& [file, save] :
       {std::pair{map, "seed-5.cw"}, {map, "seed-5-2.cw"}, {folder / "saves/link.cw", "link-2.cw"}}) {
    GameToSave game = open({file, {}});
    game.saved.game.tick();
    game.save();
    CHECK(game.target.file() == folder / "saves" / save);
    CHECK(test::contains(last_notice, game.target.file().string()));
  }
  CHECK(test::content_of(map) == before);
}

TEST_CASE_METHOD(SaveFolder, "A file of another format is not saved over, though it is among the saves and named .cw") {
  const std::string map = std::string("\x52\x07\2\0\2\0\2\0\0\0\0\0\0\0\0\0\0\0", 18) + std::string(8, '\0');
  const fs::path file = folder.write("saves/map.cw", map);
  open({file, {}}).save();
  CHECK(test::content_of(file) == map);
  CHECK(fs::exists(folder / "saves/map-2.cw"));
}

TEST_CASE_METHOD(SaveFolder, "A recording replaces no world, whatever it is named") {
  GameToSave game = open_new();
  for (const char* name : {"castle.cw", "hell.mclevel", "notes.cw"})
    save_level(folder / name, level_from_game(game.saved));
  folder.write("notes", "not a recording");
  const std::string before = test::content_of(folder / "castle.cw");
  const auto [name, world] = GENERATE(table<std::string, std::string>(
      {{"castle", "castle.cw"}, {"castle.cw", "castle.cw"}, {"hell.mclevel", "hell.mclevel"}, {"notes", "notes.cw"}}));
  CHECK(test::contains(test::error_of([&, file = name] { record(game, file); }), world));
  CHECK(test::content_of(folder / world) == before);
  CHECK(test::contains(test::error_of([&] { record(game, "saves/dig"); }), "among the saves"));
}

TEST_CASE_METHOD(SaveFolder, "A recording replaces an earlier one, but not one that a running game still writes",
                 "[posix]") {
  std::optional first = open_new();
  GameToSave second = open_new();
  record(*first, "dig.replay");
  fs::create_symlink("dig.replay", folder / "link");
  for (const char* name : {"dig.replay", "link"})
    CHECK(test::contains(test::error_of([&] { record(second, name); }), "running game"));
  first.reset();
  CHECK_NOTHROW(record(second, "dig.replay"));
}

TEST_CASE_METHOD(SaveFolder, "Opening a world removes what killed saves left long ago, and nothing else") {
  const auto old_file = [&](const std::string& name) {
    fs::path file = folder.write(name, "part");
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(2));
    return file;
  };
  const fs::path save = [&] {
    const GameToSave game = open_new();
    game.save();
    return game.target.file();
  }();
  const std::array abandoned{old_file("saves/.softvox-1-0.tmp"), old_file("saves/history/seed-5/.softvox-1-0.tmp")};
  const std::array kept{old_file("saves/mine.tmp"), folder.write("saves/.softvox-2-0.tmp", "still being written")};
  open({save, {}});
  for (const fs::path& file : abandoned) CHECK_FALSE(fs::exists(file));
  for (const fs::path& file : kept) CHECK(fs::exists(file));
}

TEST_CASE("A save's name is neither hidden nor too long") {
  const test::ScratchFolder folder;
  CHECK(claim_new_file(folder.path(), "..map", ".cw", FileKind::world).file.filename() == "map.cw");
  CHECK(claim_new_file(folder.path(), ".", ".cw", FileKind::world).file.filename() == "world.cw");
  std::string stem = "x";
  while (stem.size() < 250) stem += "é";
  CHECK(claim_new_file(folder.path(), stem, ".cw", FileKind::world).file.stem() == stem.substr(0, 159));
}

TEST_CASE("The job queue keeps jobs in order, and turns what they throw into a message", "[threads]") {
  JobQueue jobs(1);
  std::vector<std::string> log;
  const auto note = [&](const std::string& text) { log.push_back(text); };
  jobs.add([&]() -> JobQueue::Callback { throw Error("first"); }, note);
  jobs.add([&] { return [&] { note("second"); }; }, note);
  for (int job = 0; job < 2; ++job) {
    jobs.wait();
    CHECK(std::ssize(log) == job);
    CHECK(jobs.poll());
  }
  CHECK_FALSE(jobs.poll());
  CHECK(log == std::vector<std::string>{"first", "second"});
}

}  // namespace
}  // namespace softvox::client
