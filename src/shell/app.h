// Joins the window, the game and the menus. app.cpp has the frame loop, app_events.cpp what the player's input does,
// and app_files.cpp loading and saving.
#pragma once

#include <SDL.h>

#include <atomic>
#include <memory>
#include <optional>

#include "hud/block_grid.h"
#include "hud/messages.h"
#include "shell/mouse_look.h"
#include "shell/painter.h"
#include "shell/pause_menu.h"
#include "shell/play.h"
#include "shell/preferences.h"
#include "shell/session.h"
#include "shell/steering.h"
#include "shell/window.h"
#include "shell/worker.h"

namespace softvox::shell {

class App {
 public:
  explicit App(const PlayOptions& options);
  void run();

 private:
  /// The game runs in the first two. Until there is a session, it is the last.
  enum class Screen : std::uint8_t { playing, blocks, paused, waiting };

  const Settings& settings() const { return preferences_.settings(); }
  const Game& game() const { return session_->game(); }
  Pose view() const { return {game().eye(timer_.fraction()).eye, steering_.yaw(), steering_.pitch()}; }
  std::string key_label(Control control) const { return preferences_.keyboard().label_of(control); }
  bool is_running() const { return screen_ == Screen::playing || screen_ == Screen::blocks; }

  // app.cpp
  MenuRequests menu_requests();
  void show(Screen screen);
  void pause();
  bool is_animated() const;
  double frame_budget() const;
  void wait_for_frame();
  void advance(double seconds);
  void tick();
  void catch_up();
  void draw(hud::StageTimes times, double seconds);
  void draw_hud(hud::Canvas& canvas, std::int64_t quads);
  void draw_hint(hud::Canvas& canvas) const;
  FrameOptions frame_options() const;
  void tell(const std::string& text, hud::Tone tone = hud::Tone::plain);

  // app_events.cpp
  void handle(const SDL_Event& event);
  void on_window_event(const SDL_WindowEvent& event);
  void on_key_down(const SDL_KeyboardEvent& event);
  bool on_menu_key(const SDL_KeyboardEvent& event);
  bool on_window_control(Control control);
  void on_game_control(Control control);
  void on_motion(const SDL_MouseMotionEvent& event);
  void on_button(const SDL_MouseButtonEvent& event);
  void on_wheel(int steps);
  void turn_by_mouse();
  void update_capture();
  void select(Block block);
  void step_selection(int steps);
  void choose_from_grid();
  void toggle(bool Settings::*setting);

  // app_files.cpp
  void open_first_world();
  void open_world(const WorldChoice& source, Worker::Failure failure);
  void switch_world(const WorldChoice& source);
  void open_dropped(const std::filesystem::path& file);
  void adopt(Session session, std::shared_ptr<Scenery> scenery);
  std::shared_ptr<Scenery> mesh_whole(const World& world, std::shared_ptr<const TexturePack> pack, Look look);
  void change_settings(const Settings& changed);
  void put_in_force(const Settings& changed);
  void wait_on(std::string label);
  void start_save(bool announce, Worker::Sequel done, Worker::Failure failure);
  void save(bool announce);
  void save_and_leave(const std::function<void()>& leave);
  void save_at_exit();
  void take_screenshot();

  PlayOptions options_;
  std::filesystem::path save_folder_;
  Preferences preferences_;
  Window window_;
  Painter painter_;
  std::shared_ptr<const TexturePack> pack_;
  std::optional<Session> session_;
  std::shared_ptr<Scenery> scenery_;

  Steering steering_;
  MouseLook mouse_;
  TickTimer timer_;
  bool has_edited_ = false;  ///< Since the last frame.
  Tick last_save_ = 0;
  bool is_saving_ = false;
  bool save_again_ = false;

  Screen screen_ = Screen::waiting;
  PauseMenu menu_;
  std::optional<hud::BlockGrid> grid_;
  hud::Notices notices_;
  hud::FrameHistory history_;
  std::vector<raster::Sprite> sprites_;
  glm::ivec2 frame_size_;
  int menu_unit_ = 1;
  double hint_seconds_ = 0;
  bool shows_statistics_ = false;
  HeatMap heat_map_ = HeatMap::off;
  std::string waiting_for_;
  Stopwatch waited_;

  Stopwatch frame_watch_;
  Clock::time_point next_frame_ = Clock::now();
  bool needs_redraw_ = true;
  bool stopped_ = false;

  // Jobs use these two, and so must end first.
  std::atomic<bool> quitting_ = false;
  std::atomic<double> progress_ = 0;  ///< 0 while it is not known.
  Worker worker_;
};

}  // namespace softvox::shell
