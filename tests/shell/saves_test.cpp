#include "shell/session.h"
#include "shell/worker.h"
#include "support/files.h"

namespace softvox::shell {
namespace {

namespace fs = std::filesystem;

WorldChoice small_world() { return {{}, 5, {32, 32, 32}}; }

TEST_CASE("A save is opened in place, and goes on where it stopped") {
  const test::ScratchFolder folder;
  std::optional session = Session::open(small_world(), folder.path());
  for (int tick = 0; tick < 30; ++tick) session->tick({.held = {.forward = true}});
  session->save();
  const GameState state = session->game().state();
  session.reset();

  session = Session::open({folder / "seed-5.cw", {}}, folder.path());
  CHECK(session->save_file() == folder / "seed-5.cw");
  CHECK(session->game().state() == state);
  session.reset();
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("If only the recording cannot be written, the error says that the world is saved") {
  const test::ScratchFolder folder;
  Session session = Session::open(small_world(), folder / "saves");
  session.record(folder / "dig.replay");
  fs::remove(folder / "dig.replay");
  fs::create_directory(folder / "dig.replay");
  const std::string message = test::error_of([&] { session.save(); });
  CHECK(test::contains(message, "the world is saved"));
  CHECK(test::contains(message, "dig.replay"));
  CHECK(fs::exists(session.save_file()));
}

TEST_CASE("No two games get the same file, and no new game gets an old one") {
  const test::ScratchFolder folder;
  folder.write("seed-5.cw", "cannot be read");
  const Session first = Session::open(small_world(), folder.path());
  const Session second = Session::open(small_world(), folder.path());
  first.save();
  const Session third = Session::open({first.save_file(), {}}, folder.path());
  CHECK(first.save_file() == folder / "seed-5-2.cw");
  CHECK(second.save_file() == folder / "seed-5-3.cw");
  CHECK(third.save_file() == folder / "seed-5-2-2.cw");
  CHECK(test::contains(third.remarks().back(), "is open in another window"));

  CHECK(test::contains(test::error_of([&] { Session::open({folder / "seed-5.cw", {}}, folder.path()); }), "seed-5.cw"));
  CHECK(test::content_of(folder / "seed-5.cw") == "cannot be read");
}

TEST_CASE("A file from outside the save folder is never written, even through a link") {
  const test::ScratchFolder folder;
  Session::open(small_world(), folder / "maps").save();
  const fs::path map = folder / "maps/seed-5.cw";
  const std::string before = test::content_of(map);
  fs::create_directory(folder / "saves");
  fs::create_symlink(map, folder / "saves/link.cw");

  for (const auto& [file, save] :
       {std::pair{map, "seed-5.cw"}, {map, "seed-5-2.cw"}, {folder / "saves/link.cw", "link-2.cw"}}) {
    Session session = Session::open({file, {}}, folder / "saves");
    session.tick({});
    session.save();
    CHECK(session.save_file() == folder / "saves" / save);
    CHECK(test::contains(session.remarks().back(), session.save_file()));
  }
  Session session = Session::open({map, {}}, folder / "saves");
  CHECK(test::contains(test::error_of([&] { session.record(map); }), "would write over"));
  CHECK(test::contains(test::error_of([&] { session.record(folder / "saves/seed-5"); }), "would write over"));
  CHECK(test::content_of(map) == before);
}

TEST_CASE("A recording replaces an earlier recording, but no other world") {
  const test::ScratchFolder folder;
  const std::filesystem::path castle = folder.write("castle.cw", "a world");
  Session session = Session::open({{}, 5, {16, 16, 16}}, folder / "saves");
  for (const char* name : {"castle", "castle.cw"})
    CHECK(test::contains(test::error_of([&] { session.record(folder / name); }), "castle.cw: recording would write"));
  CHECK(test::content_of(castle) == "a world");
  for (int time = 0; time < 2; ++time) CHECK_NOTHROW(session.record(folder / "dig.replay"));
}

TEST_CASE("A save's name is neither hidden nor too long") {
  const test::ScratchFolder folder;
  CHECK(claim_new_file(folder.path(), "..map", ".cw").file.filename() == "map.cw");
  CHECK(claim_new_file(folder.path(), ".", ".cw").file.filename() == "world.cw");
  std::string stem = "x";
  while (stem.size() < 250) stem += "é";
  CHECK(claim_new_file(folder.path(), stem, ".cw").file.stem() == stem.substr(0, 159));
}

TEST_CASE("The worker keeps jobs in order, and turns what they throw into a message") {
  Worker worker(1);
  std::vector<std::string> log;
  const auto note = [&](const std::string& text) { log.push_back(text); };
  worker.add([&]() -> Worker::Sequel { throw Error("first"); }, note);
  worker.add([&] { return [&] { note("second"); }; }, note);
  for (int job = 0; job < 2; ++job) {
    worker.wait();
    CHECK(std::ssize(log) == job);
    CHECK(worker.poll());
  }
  CHECK_FALSE(worker.poll());
  CHECK(log == std::vector<std::string>{"first", "second"});
}

}  // namespace
}  // namespace softvox::shell
