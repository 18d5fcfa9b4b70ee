#include <algorithm>

#include "shell/app.h"

namespace softvox::shell {
namespace {

constexpr double kDegreesPerCount = 0.15;
constexpr int kRowsPerPage = 8;

/// Menus always take these keys, whatever they are bound to in the game.
glm::ivec2 menu_step_of(const SDL_Keysym& key) {
  switch (key.scancode) {
    case SDL_SCANCODE_LEFT:
      return {-1, 0};
    case SDL_SCANCODE_RIGHT:
      return {1, 0};
    case SDL_SCANCODE_UP:
      return {0, -1};
    case SDL_SCANCODE_DOWN:
      return {0, 1};
    case SDL_SCANCODE_TAB:
      return {0, (key.mod & KMOD_SHIFT) != 0 ? -1 : 1};
    default:
      return {0, 0};
  }
}

bool confirms(SDL_Scancode key) {
  return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_SPACE;
}

}  // namespace

void App::handle(const SDL_Event& event) {
  needs_redraw_ = true;
  switch (event.type) {
    case SDL_QUIT:
      quitting_ = true;
      break;
    case SDL_WINDOWEVENT:
      on_window_event(event.window);
      break;
    case SDL_KEYDOWN:
      on_key_down(event.key);
      break;
    case SDL_KEYUP:
      if (const auto control = preferences_.keyboard().control_of(event.key.keysym.scancode))
        steering_.hold(*control, false);
      break;
    case SDL_MOUSEMOTION:
      on_motion(event.motion);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      on_button(event.button);
      break;
    case SDL_MOUSEWHEEL:
      on_wheel(-event.wheel.y);
      break;
    case SDL_DROPFILE: {
      const std::unique_ptr<char, void (*)(void*)> file(event.drop.file, SDL_free);
      if (screen_ != Screen::waiting) open_dropped(file.get());
      break;
    }
    default:
      break;
  }
}

void App::on_window_event(const SDL_WindowEvent& event) {
  const bool left = event.event == SDL_WINDOWEVENT_FOCUS_LOST || window_.is_hidden();
  if (left && is_running()) pause();
}

void App::on_key_down(const SDL_KeyboardEvent& event) {
  const SDL_Scancode key = event.keysym.scancode;
  if (screen_ == Screen::waiting) return;
  if (screen_ == Screen::paused && menu_.awaits_key() && key != SDL_SCANCODE_ESCAPE) {
    if (event.repeat == 0 && !Keyboard::name_of(key).empty()) menu_.bind(Keyboard::name_of(key));
    return;
  }
  if (screen_ != Screen::playing && on_menu_key(event)) return;
  if (event.repeat != 0) return;

  const std::optional<Control> control = preferences_.keyboard().control_of(key);
  if (screen_ == Screen::blocks && (key == SDL_SCANCODE_ESCAPE || control == Control::blocks))
    show(Screen::playing);
  else if (key == SDL_SCANCODE_ESCAPE)
    screen_ == Screen::paused ? menu_.back() : pause();
  else if (control && !on_window_control(*control) && screen_ == Screen::playing)
    on_game_control(*control);
}

/// Returns whether it is a key of the menus.
bool App::on_menu_key(const SDL_KeyboardEvent& event) {
  const SDL_Scancode key = event.keysym.scancode;
  if (const glm::ivec2 step = menu_step_of(event.keysym); step != glm::ivec2(0)) {
    grid_ ? grid_->picker().move(step) : menu_.menu().move(step);
  } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
    on_wheel(key == SDL_SCANCODE_PAGEUP ? -kRowsPerPage : kRowsPerPage);
  } else if (confirms(key)) {
    if (event.repeat == 0) grid_ ? choose_from_grid() : menu_.menu().press();
  } else {
    return false;
  }
  return true;
}

/// Returns whether it is one of the controls that also work in menus.
bool App::on_window_control(Control control) {
  switch (control) {
    case Control::screenshot:
      take_screenshot();
      return true;
    case Control::statistics:
      shows_statistics_ = !shows_statistics_;
      return true;
    case Control::fullscreen:
      toggle(&Settings::fullscreen);
      return true;
    default:
      return false;
  }
}

void App::on_game_control(Control control) {
  turn_by_mouse();
  switch (control) {
    case Control::use:
      return steering_.act(Press::use);
    case Control::mode:
      return steering_.act(Press::mode);
    case Control::zombie:
      return steering_.act(Press::zombie);
    case Control::respawn:
      return steering_.act(Press::respawn);
    case Control::fly:
      return steering_.act(Press::fly);
    case Control::blocks:
      grid_.emplace(game().world().kinds(), steering_.selected(), frame_size_ / menu_unit_);
      return show(Screen::blocks);
    case Control::pick:
      if (const std::optional<Pick> pick = game().target(view())) select(game().world().at(pick->cell));
      return;
    case Control::next_block:
      return step_selection(1);
    case Control::previous_block:
      return step_selection(-1);
    case Control::invert_mouse:
      toggle(&Settings::invert_mouse);
      return notices_.post(settings().invert_mouse ? "The mouse is inverted" : "The mouse is not inverted");
    case Control::save:
      return save(true);
    case Control::heat_map:
      heat_map_ = heat_map_ == HeatMap::off    ? HeatMap::cost
                  : heat_map_ == HeatMap::cost ? HeatMap::overdraw
                                               : HeatMap::off;
      shows_statistics_ = true;
      return;
    default:
      if (control >= Control::block_1 && control <= Control::block_6)
        return select(kNumberKeyBlocks[index_of(control) - index_of(Control::block_1)]);
      return steering_.hold(control, true);
  }
}

void App::on_motion(const SDL_MouseMotionEvent& event) {
  const hud::Spot spot = window_.to_pixels({event.x, event.y}) / menu_unit_;
  if (screen_ == Screen::playing) return mouse_.move({event.xrel, event.yrel});
  if (screen_ == Screen::blocks) grid_->picker().point_at(spot);
  if (screen_ == Screen::paused && !menu_.awaits_key()) menu_.menu().point_at(spot);
}

void App::on_button(const SDL_MouseButtonEvent& event) {
  const bool down = event.state == SDL_PRESSED;
  if (screen_ == Screen::playing) {
    if (!(down ? mouse_.press() : mouse_.release())) return;
    if (event.button == SDL_BUTTON_LEFT) on_game_control(Control::use);
    if (event.button == SDL_BUTTON_RIGHT) on_game_control(Control::mode);
    if (event.button == SDL_BUTTON_MIDDLE) on_game_control(Control::pick);
    return;
  }
  if (!down || event.button != SDL_BUTTON_LEFT) return;
  const hud::Spot spot = window_.to_pixels({event.x, event.y}) / menu_unit_;
  if (screen_ == Screen::blocks) grid_->picker().point_at(spot) ? choose_from_grid() : show(Screen::playing);
  if (screen_ == Screen::paused) menu_.awaits_key() ? menu_.back() : menu_.menu().click(spot);
}

void App::on_wheel(int steps) {
  if (screen_ == Screen::playing && steps != 0) step_selection(steps);
  if (screen_ == Screen::blocks) grid_->picker().scroll(steps);
  if (screen_ == Screen::paused && !menu_.awaits_key()) menu_.menu().scroll(steps);
}

void App::turn_by_mouse() {
  if (screen_ != Screen::playing) return;
  const bool dragged = mouse_.drags();
  const glm::dvec2 degrees =
      glm::dvec2(mouse_.take_motion(Window::desktop_pointer())) * (kDegreesPerCount * settings().sensitivity / 100);
  steering_.turn(degrees.x, settings().invert_mouse ? -degrees.y : degrees.y);
  if (mouse_.drags() == dragged) return;
  tell("This mouse reports positions, as remote and virtual ones do. Drag to look around.");
  update_capture();
}

void App::update_capture() {
  const bool capture = screen_ == Screen::playing && !mouse_.drags();
  if (window_.capture_mouse(capture) != capture) {
    mouse_.set_mode(MouseMode::drag);
    tell("The mouse cannot be captured here. Drag to look around.");
  }
  mouse_.restart(Window::desktop_pointer());
}

void App::select(Block block) {
  if (game().can_select(block)) steering_.act(Select{block});
}

void App::step_selection(int steps) {
  const std::vector<Block> blocks = hud::selectable_blocks(game().world().kinds());
  const auto count = std::ssize(blocks);
  const auto index = std::lower_bound(blocks.begin(), blocks.end(), steering_.selected()) - blocks.begin();
  select(blocks[((index + steps) % count + count) % count]);
}

void App::choose_from_grid() {
  select(grid_->focused());
  show(Screen::playing);
}

void App::toggle(bool Settings::*setting) {
  Settings changed = settings();
  changed.*setting = !(changed.*setting);
  put_in_force(changed);
}

}  // namespace softvox::shell
