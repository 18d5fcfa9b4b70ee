#include "client/drawing/display.h"

#include <algorithm>

#include "client/context.h"
#include "hud/hotbar.h"
#include "hud/hud.h"
#include "hud/menu.h"
#include "hud/theme.h"
#include "scene/name_tags.h"
#include "shot/shot_options.h"

namespace softvox::client {
namespace {

constexpr double kRemeshShareOfFrame = 0.25;
constexpr int kWaitingFramesPerSecond = 20;

/// Pixels to a HUD unit: the player's choice, as far as it leaves the room that the layouts need, or else `usual`.
int unit_for(const glm::ivec2& frame, std::optional<int> chosen, int usual) {
  constexpr glm::ivec2 kSmallestCanvas{320, 240};
  const glm::ivec2 most = frame / kSmallestCanvas;
  return chosen ? std::max(1, std::min({*chosen, most.x, most.y})) : usual;
}

const Option<Shot>& heat_map_option() { return *find_option(shot_options(), "heat-map"); }

}  // namespace

FrameOptions frame_options_of(const Settings& settings) {
  FrameOptions options;
  options.fov = settings.fov;
  options.samples = settings.samples;
  return options;
}

Display::Display(Context& context)
    : context_(context),
      painter_(context.options.isa, context.options.threads, context.front_end),
      since_drawn_(context.front_end),
      frame_size_(context.settings().window_size) {}

bool Display::draw(double seconds, double tick_milliseconds) {
  Stopwatch watch(context_.front_end);
  hud::StageTimes times{.ticks = tick_milliseconds};
  const raster::Target target = context_.front_end.begin_frame();
  frame_size_ = {target.width, target.height};
  const double budget = frame_milliseconds();
  int chunk_updates = 0;
  raster::Counters counters;
  std::optional<WorldView> view;
  if (context_.live) {
    LiveGame& live = *context_.live;
    chunk_updates = painter_.remesh(live.stage(), live.view().eye, live.take_edited(), kRemeshShareOfFrame * budget);
    times.mesh = watch.lap();
    FrameOptions options = frame_options_of(context_.settings());
    options.heat_map = shows.statistics ? diagnostics_.frame.heat_map : HeatMap::off;
    view.emplace(player_view_.of(live, shows, context_.settings().controls == Scheme::classic));
    player_view_.add_company(*view, context_);
    counters = painter_.draw_world(live.stage(), *view, options, context_.settings().render_scale, target);
    times.draw = watch.lap();
  }
  draw_overlay(view, counters.quads_set_up);
  painter_.finish(sprites_, target);
  times.hud = watch.lap();
  context_.front_end.present();
  times.present = watch.lap();

  // A front end may have frames left out, so the rate is measured from one that was drawn to the next.
  const double since_last = since_drawn_.lap() / 1000;
  const bool was_running = std::exchange(was_running_, context_.screens.pace() == Pace::running);
  if (was_running_) {
    history_.add(times, chunk_updates, was_running ? since_last : seconds);
    painter_.learn(times, budget);
  }
  return chunk_updates > 0;
}

double Display::frame_milliseconds() const {
  if (context_.screens.pace() == Pace::waiting) return 1000.0 / kWaitingFramesPerSecond;
  const std::optional<int> limit = context_.settings().frame_limit;
  return 1000.0 / (limit ? *limit : context_.front_end.refresh_rate());
}

bool Display::has_text_grid() const { return context_.front_end.text_grid() != nullptr; }

glm::ivec2 Display::menu_size() const {
  const hud::TextGrid* grid = context_.front_end.text_grid();
  return grid != nullptr ? grid->size() * hud::kCellUnits : frame_size_ / menu_unit_;
}

hud::Position Display::menu_position(const glm::ivec2& pixel) const {
  const hud::TextGrid* grid = context_.front_end.text_grid();
  return grid != nullptr ? pixel / grid->cell_pixels() * hud::kCellUnits + hud::kCellUnits / 2 : pixel / menu_unit_;
}

void Display::show_next_heat_map() {
  heat_map_option().step(diagnostics_, 1);
  shows.statistics = true;
}

void Display::draw_overlay(const std::optional<WorldView>& view, std::int64_t quads) {
  const std::optional<int> scale = context_.settings().hud_scale;
  menu_unit_ = unit_for(frame_size_, scale, hud::menu_unit(frame_size_));
  sprites_.clear();
  const auto canvas_with = [&](int unit) {
    hud::TextGrid* grid = context_.front_end.text_grid();
    const TexturePack& pack = *context_.style.pack;
    return grid != nullptr ? hud::Canvas(sprites_, pack, *grid) : hud::Canvas(sprites_, pack, frame_size_, unit);
  };
  hud::Canvas canvas = canvas_with(unit_for(frame_size_, scale, hud::default_unit(frame_size_.y)));
  hud::Canvas menu_canvas = canvas_with(menu_unit_);

  if (!context_.live) canvas.fill_frame(hud::kBackdropColour);
  const bool is_running = context_.screens.pace() == Pace::running;
  const bool has_hud = is_running && shows.hud;
  const bool has_hotbar = has_hud && context_.settings().controls == Scheme::modern;
  if (has_hud && view) draw_name_tags(canvas, *view, context_.settings().fov);
  if (has_hud) has_hotbar ? draw_modern_hud(menu_canvas) : draw_classic_hud(canvas);
  if (has_hud && shows.statistics) draw_statistics(has_hotbar ? menu_canvas : canvas, quads);
  context_.screens.resize(menu_canvas.size());
  // Notices go under a screen that shares the frame with the game, such as the grid of blocks, and over a menu's veil.
  if (is_running) draw_messages(menu_canvas, has_hotbar ? hud::kHotbarHeight : 0);
  context_.screens.top()->draw(menu_canvas);
  if (!is_running) draw_messages(menu_canvas, 0);
}

void Display::draw_messages(hud::Canvas& canvas, int room_below) {
  top_of_notices_ = context_.messages.on_screen.draw(canvas, room_below);
  if (!shows.hud || context_.screens.top()->covers_chat()) return;
  context_.chat.draw_recent(canvas, top_of_notices_);
  context_.chat.draw_status(canvas, canvas.size().y - hud::kMargin - room_below);
}

void Display::draw_classic_hud(hud::Canvas& canvas) const {
  const Player player = context_.live->player();
  hud::draw_hud(canvas, context_.live->game().world().kinds()[player.selected], player.mode == EditMode::place);
  hud::draw_rates(canvas, history_);
}

void Display::draw_modern_hud(hud::Canvas& canvas) const {
  const Player player = context_.live->player();
  if (!shows.third_person) hud::draw_crosshair(canvas);
  hud::draw_hotbar(canvas, context_.live->game().world().kinds(), player.hotbar, player.slot);
  if (shows.statistics) hud::draw_rates(canvas, history_);
}

void Display::draw_statistics(hud::Canvas& canvas, std::int64_t quads) const {
  const LiveGame& live = *context_.live;
  const std::string heat_map = heat_map_option().show(diagnostics_);
  const std::string heat_map_key = context_.key_label(Control::heat_map);
  const hud::Statistics statistics{.feet = live.game().player().body.feet,
                                   .yaw = live.steering().yaw(),
                                   .pitch = live.steering().pitch(),
                                   .tick = live.game().ticks(),
                                   .zombies = static_cast<int>(live.game().zombies().size()),
                                   .particles = static_cast<int>(live.game().particles().size()),
                                   .quads = quads,
                                   .picture = painter_.picture_size(),
                                   .threads = painter_.threads(),
                                   .isa = raster::name_of(context_.options.isa),
                                   .heat_map = heat_map,
                                   .heat_map_key = heat_map_key,
                                   .budget = frame_milliseconds()};
  hud::draw_statistics(canvas, statistics, history_);
}

}  // namespace softvox::client
