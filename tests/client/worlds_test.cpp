#include "client/input/text_field.h"
#include "playtest.h"
#include "saves/world_files.h"

namespace softvox::client {
namespace {

namespace fs = std::filesystem;

/// A paused game with one hole and one zombie, which is saved, and a second save, other.cw.
struct TwoWorlds : Playtest {
  TwoWorlds() {
    start();
    look_down(45);
    press("Q");
    press("G");
    press("Return");
    finish_jobs();
    fs::copy(folder / "flat.cw", other);
    press("Escape");
  }

  void choose_for(const std::string& world, const std::string& label) {
    choose("Worlds");
    choose(world);
    choose(label);
  }

  fs::path other = folder / "saves/other.cw";
};

TEST_CASE_METHOD(TwoWorlds, "The list of worlds has dates and thumbnails, and opens a world") {
  for (const char* name : {"notes.txt", ".hidden.cw"}) folder.write(std::string("saves/") + name, "");
  choose("Worlds");
  CHECK(menu().page().items.size() == 4);
  focus("flat");
  const hud::MenuItem& item = menu().page().items[menu().focus()];
  CHECK(item.picture->width == 128);
  CHECK(item.value.starts_with("20"));
  choose("other");
  choose("Play");
  CHECK(save_file() == other);
}

TEST_CASE_METHOD(TwoWorlds, "An earlier save is restored, and that can be undone", "[threads]") {
  choose("Earlier saves");
  choose("As it was when opened");
  CHECK(game().zombies().empty());
  CHECK(game_in(save_file()).zombies().empty());
  press("Escape");
  choose("Earlier saves");
  choose("Before going back");
  CHECK(game().zombies().size() == 1);
}

TEST_CASE_METHOD(TwoWorlds, "A damaged earlier save is not restored") {
  std::ofstream(earlier_saves(save_file()).back().file) << "damaged";
  choose("Earlier saves");
  choose("As it was when opened");
  CHECK(shows("1-opened.cw"));
  CHECK(game_in(save_file()).zombies().size() == 1);
}

TEST_CASE_METHOD(TwoWorlds, "Quitting without saving keeps the last save, or the world as it was opened") {
  const fs::path file = save_file();
  press("Escape");
  press("G");
  press("Escape");
  const bool keeps_last = GENERATE(true, false);
  choose("Quit without saving");
  choose(keeps_last ? "Keep the last save" : "Keep it as it was when opened");
  CHECK(client->has_ended());
  client.reset();
  CHECK(game_in(file).zombies().size() == (keeps_last ? 1 : 0));
}

TEST_CASE_METHOD(TwoWorlds, "The open world is renamed with its history, but not to a name that is taken") {
  choose_for("flat", "Rename");
  erase_text();
  enter("other");
  CHECK(shows("Another world has that name"));
  erase_text();
  enter(" Château: 1/2 ");
  CHECK(front_end.title == "Château_ 1_2 - softvox");
  CHECK_FALSE(front_end.is_typing);
  client->handle(QuitRequest{});
  finish_jobs();
  CHECK(list_files(options.files.saves, {".cw"}).size() == 2);
  CHECK(earlier_saves(folder / "saves/Château_ 1_2.cw").back().occasion == Occasion::opened);
}

TEST_CASE_METHOD(TwoWorlds, "A copy of the open world has what was not saved yet") {
  press("Escape");
  press("G");
  press("Escape");
  choose_for("flat", "Copy");
  CHECK(game_in(folder / "saves/flat copy.cw").zombies().size() == 2);
}

TEST_CASE_METHOD(TwoWorlds, "A deleted world is brought back, or erased after a question") {
  const std::string content = test::content_of(other);
  choose_for("other", "Delete");
  CHECK_FALSE(fs::exists(other));
  choose("Deleted worlds");
  choose("other");
  SECTION("back") {
    choose("Bring it back");
    CHECK(test::content_of(other) == content);
  }
  SECTION("erased") {
    choose("Erase for good");
    choose("Erase it");
    CHECK_FALSE(fs::exists(other));
  }
  CHECK(list_files(deleted_folder(options.files.saves), {".cw"}).empty());
}

TEST_CASE_METHOD(TwoWorlds, "A world that another game has open is not deleted") {
  const FileClaim other_game = claim_file(other);
  choose_for("other", "Delete");
  CHECK(shows("another running game"));
  CHECK(fs::exists(other));
}

TEST_CASE_METHOD(TwoWorlds, "Browsing to a map again offers the earlier work on it") {
  const fs::path first = save_file();
  choose_for("other", "Play");
  press("Escape");
  choose("Worlds");
  choose("Browse for a map");
  choose("Up one folder");
  choose("flat.cw");
  SECTION("which leaves no second copy") {
    choose("flat");
    CHECK(save_file() == first);
    CHECK(game().zombies().size() == 1);
    CHECK_FALSE(fs::exists(folder / "saves/flat-2.cw"));
  }
  SECTION("but the player may start again") {
    choose("Start again from the map");
    CHECK(game().zombies().empty());
    CHECK(game_in(first).zombies().size() == 1);
  }
}

TEST_CASE_METHOD(Playtest, "A map that was only looked at is not offered as earlier work") {
  start();
  start();
  CHECK(front_end.has_captured);
}

TEST_CASE_METHOD(Playtest, "An imported map that is left alone stays as it is, unless physics is asked for") {
  World world({16, 16, 16});
  world.set({1, 1, 1}, Block::grass);
  world.set({1, 2, 1}, Block::stone);
  world.set({8, 3, 8}, Block::stone);
  save_level(folder / "flat.cw", {world, Spawn{{8.5, 4, 8.5}}});
  const std::optional<bool> physics = GENERATE(std::optional<bool>(), true);
  options.world.physics = physics;
  front_end.is_minimized = true;  // So that no frames are drawn.
  start();
  press("Escape");
  run_ticks(3000);
  CHECK(count_blocks(game().world(), Block::grass) == (physics ? 0 : 1));
}

TEST_CASE_METHOD(TwoWorlds, "A new world takes a name, a seed, a kind and a size") {
  choose("New world");
  choose("Name");
  enter("Home");
  choose("Seed");
  enter("seven");
  CHECK(shows("expected a whole number"));
  erase_text();
  enter("7");
  focus("Size");
  press("Left");
  press("Left");
  choose("Kind");
  choose("Create");
  const Game home = game_in(folder / "saves/Home.cw");
  CHECK(home.world().size() == WorldSize(64));
  CHECK(home.state() == Game::generate(7, WorldSize(64), Terrain::flat).state());
}

TEST_CASE("A long evening leaves a short history, which reaches back and has the state that was opened") {
  const test::ScratchFolder folder;
  const fs::path save = folder / "castle.cw";
  const auto start = fs::file_time_type::clock::now() - std::chrono::hours(3);
  for (int minute = 0; minute <= 60; ++minute) {
    write_file(save, std::to_string(minute));
    fs::last_write_time(save, start + std::chrono::minutes(minute));
    keep_in_history(save, minute == 0 ? Occasion::opened : Occasion::saved);
  }
  std::vector<std::string> kept;
  for (const EarlierSave& state : earlier_saves(save)) kept.push_back(test::content_of(state.file));
  CHECK(kept == std::vector<std::string>{"60", "59", "58", "51", "41", "31", "0"});
}

TEST_CASE("A text field edits whole characters, and takes no control characters") {
  TextField field;
  field.type("aé\n世c");
  for (const char* key : {"Left", "Backspace", "Home", "Backspace", "Right", "Delete"}) field.edit(Key(key));
  field.type("b");
  CHECK(field.text() == "abc");
  field.type(std::string(9999, 'x'));
  CHECK(field.text().size() == TextField::kMaxBytes);
}

}  // namespace
}  // namespace softvox::client
