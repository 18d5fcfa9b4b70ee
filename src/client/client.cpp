#include "client/client.h"

#include "client/input/control_actions.h"
#include "client/menus/pause_menu.h"
#include "client/settings/change_settings.h"
#include "os/file.h"

namespace softvox::client {

Client::Client(PlayOptions options, Preferences preferences, FrontEnd& front_end)
    : context_(std::move(options), std::move(preferences), front_end), since_last_frame_(front_end) {
  load_first_style(context_);
  context_.worlds.open_first();
}

Client::~Client() {
  if (!has_ended()) save_before_exit();
}

void Client::handle(const Event& event) {
  if (has_ended()) return;
  needs_redraw_ = true;
  std::visit([this](const auto& alternative) { this->on(alternative); }, event);
}

void Client::run_frame() {
  context_.worlds.quit_if_asked();
  needs_redraw_ |= context_.jobs.poll();

  const double seconds = since_last_frame_.lap() / 1000;
  if (!context_.waiting.is_shown()) needs_redraw_ |= context_.messages.on_screen.age(seconds);
  if (!has_ended()) hear_company(seconds);
  if (!has_ended()) context_.downloads.update();
  const bool has_controls = context_.screens.pace() == Pace::running;
  const bool is_running = !has_ended() && context_.live && (has_controls || context_.company);
  // The time that passed in a menu is not the game's, unless others play on.
  if (std::exchange(was_running_, is_running) && is_running) {
    if (has_controls) context_.screens.top()->advance(seconds);
    context_.live->advance(seconds);
    if (context_.has_own_world()) context_.saves.autosave(context_.live->game().ticks());
  }
  if (has_ended() || is_idle() || context_.front_end.is_hidden()) return;
  needs_redraw_ = context_.display.draw(seconds, since_last_frame_.milliseconds());
}

void Client::hear_company(double seconds) {
  const std::shared_ptr<Company> company = context_.company;
  if (!company) return;
  company->exchange(seconds);
  context_.chat.age(seconds);
  for (net::Line& line : company->roster().take_lines()) context_.chat.add(std::move(line));
  needs_redraw_ = true;
}

bool Client::is_idle() const {
  return !context_.company && context_.screens.pace() == Pace::paused &&
         (!needs_redraw_ || context_.front_end.is_hidden());
}

void Client::save_before_exit() {
  if (context_.has_own_world()) context_.saves.save_now();
}

void Client::on(const KeyPress& press) {
  if (context_.screens.top()->on_key(press) || press.is_repeat) return;
  if (const auto control = context_.settings().keys.control_of(press.key)) start_control_in_menu(context_, *control);
}

void Client::on(const KeyRelease& release) { context_.screens.top()->on_key_release(release.key); }

void Client::on(const TextInput& input) { context_.screens.top()->on_text(input.text); }

void Client::on(const PointerMotion& motion) {
  context_.screens.top()->on_motion(context_.display.menu_position(motion.pixel), motion.counts);
}

void Client::on(const ButtonChange& change) {
  context_.screens.top()->on_button(change.button, change.is_down, context_.display.menu_position(change.pixel));
}

void Client::on(const WheelTurn& turn) { context_.screens.top()->on_wheel(turn.steps); }

void Client::on(const FileDrop& drop) {
  if (context_.waiting.is_shown()) return;
  if (!has_extension(drop.file, {".zip", ".png"})) return context_.worlds.switch_to(choice_of_file(drop.file));
  Settings changed = context_.settings();
  changed.textures = absolute_path(drop.file);
  if (!context_.live) return;
  show_pause_menu(context_);
  change_settings(context_, changed);
}

void Client::on(const FocusLoss& /*loss*/) {
  if (context_.screens.pace() == Pace::running) show_pause_menu(context_);
}

void Client::on(const QuitRequest& request) { context_.worlds.ask_to_quit(request.cannot_ask); }

}  // namespace softvox::client
