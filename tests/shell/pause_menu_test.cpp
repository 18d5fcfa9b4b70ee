#include "shell/pause_menu.h"

#include "../hud/sheet.h"
#include "shell/preferences.h"
#include "support/files.h"
#include "support/golden.h"

namespace softvox::shell {
namespace {

/// A menu over real settings, whose other requests are noted.
struct MenuBench {
  test::ScratchFolder folder;
  Preferences preferences{folder / "config/settings.toml", [](Settings& settings) { settings.fov = 95; }};
  std::vector<std::string> log;
  PauseMenu menu{
      preferences.settings(),
      {folder / "saves", folder / "textures"},
      {[this] { log.emplace_back("resume"); }, [this](const Settings& to) { preferences.change(to); },
       [this](const WorldSize& size) { log.push_back(std::to_string(size.x)); },
       [this](const std::filesystem::path& file) { log.push_back(file.filename()); },
       [this] { log.emplace_back("quit"); }, [this](Control control) { return preferences.settings().keys[control]; }}};

  /// With the keyboard alone.
  void go_to(const std::string& label) {
    const auto& items = menu.menu().page().items;
    for (std::size_t step = 0; step < items.size() && items[menu.menu().focus()].label != label; ++step)
      menu.menu().move({0, 1});
    REQUIRE(items[menu.menu().focus()].label == label);
  }
  void choose(const std::string& label) {
    go_to(label);
    menu.menu().press();
  }
  Settings stored() const { return Preferences(folder / "config/settings.toml", {}).settings(); }
  Image picture(const glm::ivec2& size) {
    test::Sheet sheet(size);
    menu.menu().resize(size);
    menu.menu().draw(sheet.canvas);
    return sheet.picture();
  }
};

TEST_CASE_METHOD(MenuBench, "The menu leads to new worlds, other saves, quitting and resuming") {
  for (const char* name : {"mine.cw", "other.cw", "notes.txt", ".hidden.cw"})
    folder.write(std::string("saves/") + name, "");
  menu.open(folder / "saves/mine.cw");
  choose("New world");
  choose("Large");
  menu.back();
  choose("Open a saved world");
  CHECK(menu.menu().page().items.size() == 2);
  choose("other");
  choose("Back");
  CHECK(menu.menu().focus() == 4);
  choose("Save and quit");
  menu.back();
  CHECK(log == std::vector<std::string>{"512", "other.cw", "quit", "resume"});
}

TEST_CASE_METHOD(MenuBench, "Only what the player changes is stored") {
  choose("Settings");
  choose("Look");
  CHECK(stored().look == Look::classic);
  CHECK(stored().fov == 70);

  folder.write("config/settings.toml", "samples = 4 # from another game");
  go_to("Field of view");
  menu.menu().move({-1, 0});
  go_to("Render scale");
  menu.menu().move({-1, 0});
  CHECK(stored().fov == 90);
  CHECK(stored().render_scale == 1.0);
  CHECK(stored().samples == 4);

  const auto pack = folder.write("textures/Pack.ZIP", "");
  choose("Texture pack");
  choose("Pack.ZIP");
  CHECK(stored().textures == pack);
}

TEST_CASE_METHOD(MenuBench, "A settings file that has gone bad is not written over") {
  const auto file = folder.write("config/settings.toml", "fov = ");
  choose("Settings");
  CHECK(test::contains(test::error_of([&] { choose("Look"); }), "settings.toml:1"));
  CHECK(test::content_of(file) == "fov = ");
}

TEST_CASE_METHOD(MenuBench, "Keys are rebound, kept and reset") {
  choose("Controls");
  choose("Forward");
  menu.back();
  CHECK_FALSE(menu.awaits_key());
  choose("Forward");
  REQUIRE(menu.awaits_key());
  menu.bind("I");
  CHECK(preferences.keyboard().control_of(SDL_SCANCODE_I) == Control::forward);
  CHECK(stored().keys[Control::forward] == "I");
  choose("Reset all keys");
  CHECK(stored().keys == KeyNames());
}

TEST_CASE_METHOD(MenuBench, "Golden: the menu's pages") {
  menu.open("saves/world.cw");
  test::check_golden("menu-paused", picture({320, 240}));
  choose("Settings");
  test::check_golden("menu-settings", picture({320, 240}));
  menu.back();
  choose("Controls");
  choose("Destroy or place");
  test::check_golden("menu-controls", picture({320, 240}));
}

}  // namespace
}  // namespace softvox::shell
