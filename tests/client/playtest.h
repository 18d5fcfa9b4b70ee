// Runs a whole client behind a fake front end, and works it as a player would.
#pragma once

#include "client/client.h"
#include "client/screens/menu_screen.h"
#include "support/files.h"

namespace softvox::client {

/// Its clock stands still until a test moves it.
struct FakeFrontEnd final : FrontEnd {
  double milliseconds = 0;
  Image frame{320, 240};
  int frames_shown = 0;
  std::string title;
  bool is_fullscreen = false;
  bool is_minimized = false;
  bool can_capture = true;
  bool has_captured = false;
  bool is_typing = false;
  bool fails_to_draw = false;

  double now() const override { return milliseconds; }
  raster::Target begin_frame() override {
    if (fails_to_draw) throw std::bad_alloc();
    return target_of(frame);
  }
  void present() override { ++frames_shown; }
  int refresh_rate() const override { return 60; }
  bool is_hidden() const override { return is_minimized; }
  void set_title(const std::string& text) override { title = text; }
  void set_fullscreen(bool fullscreen) override { is_fullscreen = fullscreen; }
  bool capture_mouse(bool capture) override { return has_captured = capture && can_capture; }
  glm::ivec2 desktop_pointer() const override { return {0, 0}; }
  void set_typing(bool typing) override { is_typing = typing; }
  std::string label_of(const Key& key) const override { return key.name(); }
};

/// The world that start() opens by default is flat.cw, outside the save folder. It is 16 blocks on each side, with four
/// layers of stone, and the player stands on them in the middle.
struct Playtest {
  static constexpr int kStoneBlocks = 4 * 16 * 16;

  Playtest();

  /// Starts a client with `options`, in place of any other, and waits until it plays.
  void start();

  /// Runs frames, in no time, until all jobs are done.
  void finish_jobs();
  /// Runs one frame for each tick.
  void run_ticks(int ticks);

  void hold(const std::string& key) { client->handle(KeyPress{Key(key)}); }
  void release(const std::string& key) { client->handle(KeyRelease{Key(key)}); }
  /// Presses and releases a key, and runs a tick.
  void press(const std::string& key);
  void click(Button button, const glm::ivec2& pixel = {0, 0});
  /// Types a text, and presses Enter.
  void enter(const std::string& text);
  void erase_text();
  void look_down(double degrees);

  const hud::Menu& menu();
  /// These two use the keyboard alone, and fail the test if the page has no such item.
  void focus(const std::string& label);
  void choose(const std::string& label);

  /// Whether these words stand on the top screen, or in a notice or the chat. They are read back from the letters'
  /// sprites.
  bool shows(const std::string& words);
  bool has_printed(const std::string& words) const { return test::contains(printed, words); }

  Context& context() { return client->context(); }
  const Game& game() { return context().live->game(); }
  std::filesystem::path save_file() { return context().live->target().file(); }
  Settings stored_settings() const { return Preferences(options.files.settings, {}).settings(); }

  test::ScratchFolder folder;
  FakeFrontEnd front_end;
  PlayOptions options;
  std::string printed;  ///< Results and notices alike.
  std::optional<Client> client;
};

int count_blocks(const World& world, Block block);
Game game_in(const std::filesystem::path& file);

}  // namespace softvox::client
