#include "image/png.h"
#include "playtest.h"
#include "support/decoding.h"
#include "support/image_files.h"

namespace softvox::client {
namespace {

/// A game in which the player looks down at the floor in front.
struct Builder : Playtest {
  Builder() {
    start();
    look_down(45);
  }

  int count(Block block) { return count_blocks(game().world(), block); }

  void use_classic_controls() {
    folder.write("config/settings.toml", "controls = '0.0.11a'");
    options.world = choice_of_file(save_file());
    start();
  }
};

TEST_CASE_METHOD(Playtest, "A new player gets a world, the mouse and hints, which stay until they are dismissed") {
  start();
  CHECK(front_end.title == "flat - softvox");
  CHECK(front_end.has_captured);
  CHECK(shows("Left click, Q"));
  press("H");
  CHECK_FALSE(shows("move, jump"));
  CHECK_FALSE(stored_settings().hints);
}

TEST_CASE_METHOD(Playtest, "A held key walks, until the window loses the focus") {
  start();
  hold("W");
  run_ticks(5);
  CHECK(game().player().body.feet.z < 8);
  client->handle(FocusLoss{});
  CHECK(shows("Paused"));
  CHECK_FALSE(front_end.has_captured);
  press("Escape");
  run_ticks(20);
  CHECK(game().player().body.velocity.z == Approx(0).margin(1e-3));
}

TEST_CASE_METHOD(Playtest, "While paused, no time passes in the game and no frame is drawn") {
  start();
  press("Escape");
  const Tick tick = game().ticks();
  const int frames = front_end.frames_shown;
  run_ticks(10);
  CHECK(client->is_idle());
  CHECK(front_end.frames_shown == frames);
  front_end.milliseconds += 500;
  hold("Escape");
  client->run_frame();
  CHECK(game().ticks() == tick);
}

TEST_CASE_METHOD(Builder, "Left breaks, right places, middle picks, and keys undo and redo") {
  click(Button::left);
  CHECK(count(Block::stone) == kStoneBlocks - 1);
  press("3");
  click(Button::right);
  CHECK(count(Block::brick) == 1);
  press("5");
  click(Button::middle);
  CHECK(game().player().slot == 2);
  press("U");
  CHECK(count(Block::brick) == 0);
  CHECK(shows("Undid"));
  press("I");
  CHECK(count(Block::brick) == 1);
}

TEST_CASE_METHOD(Builder, "A held button repeats after a pause, and stops with its release or a menu") {
  look_down(45);
  client->handle(ButtonChange{Button::left, true});
  run_ticks(5);
  CHECK(count(Block::stone) == kStoneBlocks - 1);
  run_ticks(6);
  CHECK(count(Block::stone) == kStoneBlocks - 3);
  SECTION("release") { client->handle(ButtonChange{Button::left, false}); }
  SECTION("menu") {
    hold("Escape");
    hold("Escape");
  }
  run_ticks(12);
  CHECK(count(Block::stone) == kStoneBlocks - 3);
}

TEST_CASE_METHOD(Builder, "The classic controls have an edit mode, fixed blocks and a free camera, and do not repeat") {
  use_classic_controls();
  hold("Q");
  run_ticks(20);
  CHECK(count(Block::stone) == kStoneBlocks - 1);
  press("2");
  click(Button::right);
  CHECK(count(Block::dirt) == 0);
  click(Button::left);
  CHECK(count(Block::dirt) == 1);
  press("F");
  CHECK(game().player().passes_through_blocks());
}

TEST_CASE_METHOD(Builder, "Each step of the wheel counts, however many come in one tick") {
  for (int step = 0; step < 3; ++step) client->handle(WheelTurn{-1});
  run_ticks(1);
  CHECK(game().player().slot == 6);
}

TEST_CASE_METHOD(Builder, "The hotbar is filled from the grid while the game runs on, and is saved") {
  const Tick tick = game().ticks();
  press("B");
  CHECK_FALSE(front_end.has_captured);
  press("Right");
  CHECK(shows("grass"));
  CHECK(game().ticks() == tick + 2);
  press("9");
  while (!shows("flowing water")) hold("Right");
  press("Return");
  CHECK(front_end.has_captured);
  press("Return");
  finish_jobs();
  const Hotbar hotbar = game_in(save_file()).player().hotbar;
  CHECK(hotbar.front() == Block::water);
  CHECK(hotbar.back() == Block::grass);
}

TEST_CASE_METHOD(Builder, "Flight stops at the floor, unless noclip is on") {
  press("F");
  hold("Left Shift");
  run_ticks(5);
  CHECK(game().player().body.feet.y == 4);
  press("N");
  run_ticks(5);
  CHECK(game().player().body.feet.y < 4);
}

TEST_CASE_METHOD(Playtest, "Sprinting goes further than walking") {
  start();
  const auto walk_with = [this](const std::string& key) {
    press("R");
    hold(key);
    hold("W");
    run_ticks(10);
    return game().player().body.feet.z;
  };
  const double walked_to = walk_with("W");
  CHECK(walk_with("Left Ctrl") < walked_to - 0.5);
}

TEST_CASE_METHOD(Builder, "Third person shows the figure from as far back as there is room, and F1 hides the rest") {
  PlayerView views;
  const auto view = [&] { return views.of(*context().live, context().display.shows, false); };
  press("M");
  CHECK((view().held && view().selection && view().highlight && view().figures.empty()));
  press("F1");
  CHECK_FALSE((view().held || view().selection || view().highlight || shows("move, jump")));
  press("F5");
  CHECK(view().figures.size() == 1);
  CHECK(view().camera.eye.y > 8);
  look_down(-120);
  CHECK(view().camera.eye.y > 4);
}

TEST_CASE_METHOD(Builder, "The menu switches block physics") {
  const bool was_on = game().state().physics;
  press("Escape");
  choose("Block physics");
  CHECK(game().state().physics != was_on);
  CHECK(menu().page().items[menu().focus()].value == (was_on ? "off" : "on"));
}

TEST_CASE_METHOD(Builder, "A command is completed, run, recalled and undone") {
  press("M");
  press("M");
  CHECK(shows("then extend, fill"));
  press("/");
  CHECK(shows("replace"));
  client->handle(TextInput{"fi"});
  hold("Tab");
  client->handle(TextInput{"gl"});
  hold("Tab");
  enter("");
  CHECK(count(Block::glass) == 1);
  CHECK_FALSE(front_end.is_typing);
  press("U");
  CHECK(count(Block::glass) == 0);
  press("/");
  hold("Up");
  enter("");
  CHECK(count(Block::glass) == 1);
}

TEST_CASE_METHOD(Builder, "A mistyped command stays on the line, and letters that are typed are no controls") {
  press("/");
  press("G");
  enter("tp 1 2");
  CHECK(shows("write it as /tp X Y Z"));
  enter(" 3");
  CHECK(game().player().body.feet.z == Approx(3).margin(0.5));
  CHECK(game().zombies().empty());
}

TEST_CASE_METHOD(Playtest, "All that the controls do is in a recording", "[threads]") {
  options.record = folder / "all.replay";
  start();
  look_down(50);
  for (const char* key : {"Q", "3", "E", "U", "I", "M", "X", "C", "F", "N", "B", "Right", "7", "Return", "/"})
    press(key);
  enter("fill tnt");
  press("L");
  client->handle(QuitRequest{});
  finish_jobs();
  Game replayed = game_in(folder / "all.replay.cw");
  play_replay(read_replay(*options.record), replayed);
  CHECK(replayed.player() == game().player());
  CHECK(count_blocks(replayed.world(), Block::stone) == count_blocks(game().world(), Block::stone));
}

TEST_CASE_METHOD(Playtest, "A mouse that cannot be captured is dragged, and a click without a drag is one click") {
  front_end.can_capture = false;
  start();
  CHECK(shows("Drag to look around"));
  client->handle(ButtonChange{Button::left, true});
  client->handle(PointerMotion{{}, {0, 300}});
  client->handle(ButtonChange{Button::left, false});
  run_ticks(1);
  CHECK(game().player().pitch == 45);
  click(Button::left);
  run_ticks(12);
  CHECK(count_blocks(game().world(), Block::stone) == kStoneBlocks - 1);
}

TEST_CASE_METHOD(Playtest, "Where the mouse is dragged, a button that is held still repeats") {
  front_end.can_capture = false;
  start();
  context().live->steering().turn(0, 45);
  client->handle(ButtonChange{Button::left, true});
  run_ticks(8);
  CHECK(count_blocks(game().world(), Block::stone) == kStoneBlocks);
  run_ticks(11);
  client->handle(ButtonChange{Button::left, false});
  run_ticks(12);
  CHECK(count_blocks(game().world(), Block::stone) == kStoneBlocks - 2);
}

TEST_CASE_METHOD(Playtest, "A dropped texture pack is used: its notices are shown, and its animations run") {
  constexpr Pixel kGreen = 0xFF00FF00;
  Image frames(32, 16, 0xFFFF0000);
  for (int y = 0; y < 16; ++y) std::fill_n(&frames.at(16, y), 16, kGreen);
  write_file(folder / "pack.zip", test::zip_file({{"terrain.png", test::copy_of(encode_png(Image(256, 256, kGreen)))},
                                                  {"char.png", test::copy_of(encode_png(Image(64, 48)))},
                                                  {"animations.png", test::copy_of(encode_png(frames))},
                                                  {"animations.txt", test::big_endian("1 0 0 0 16 2 0")}}));
  start();
  client->handle(FileDrop{folder / "pack.zip"});
  finish_jobs();
  CHECK(shows("char.png"));
  press("Escape");
  look_down(60);
  const auto floor_is_red = [this] {
    run_ticks(1);
    const Pixel pixel = front_end.frame.at(300, 60);
    return red_of(pixel) > green_of(pixel);
  };
  CHECK(floor_is_red() != floor_is_red());
}

TEST_CASE_METHOD(Playtest, "A screenshot is saved with its world and its command, from a menu too", "[threads]") {
  start();
  press("Escape");
  press("F2");
  finish_jobs();
  CHECK(list_files(options.files.screenshots, {".png", ".cw"}).size() == 2);
  CHECK(has_printed("softvox render "));
}

}  // namespace
}  // namespace softvox::client
