#include "client/input/steering.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace softvox::client {
namespace {

constexpr double kSlowestKeyTurn = 30;   // Degrees a second.
constexpr double kFastestKeyTurn = 150;  // Degrees a second.
constexpr double kSecondsToFastestTurn = 0.4;

/// The first pause is longer than a slow click.
constexpr int kTicksBeforeRepeat = 6;
constexpr int kTicksBetweenRepeats = 4;

/// Keeps the angles in a replay short.
double to_thousandths(double degrees) { return std::round(degrees * 1000) / 1000; }

}  // namespace

void foresee(const Action& action, Player& player) {
  if (const auto* go_to = std::get_if<GoTo>(&action)) player.body = body_at_rest(go_to->feet);
  if (const auto* turn_to = std::get_if<TurnTo>(&action)) {
    player.yaw = turn_to->yaw;
    player.pitch = turn_to->pitch;
  }
  if (const auto* select = std::get_if<Select>(&action)) player.hold(select->block);
  if (const auto* select = std::get_if<SelectSlot>(&action)) player.select_slot(select->slot);
  if (const auto* fill = std::get_if<FillSlot>(&action)) {
    player.hotbar.at(fill->slot) = fill->block;
    player.select_slot(player.slot);
  }
  if (const auto* noclip = std::get_if<SetNoclip>(&action)) player.noclip = noclip->on;
  if (action == Action(Press::fly)) player.flying = !player.flying;
  if (action == Action(Press::mode)) player.mode = player.mode == EditMode::place ? EditMode::destroy : EditMode::place;
}

Steering::Steering(const Player& player) : view_{player.yaw, player.pitch}, sent_view_(view_) {}

void Steering::hold(Control control, bool down) {
  held_[index_of(control)] = down;
  if (down) tapped_.set(index_of(control));
  if (!down || (control != Control::break_block && control != Control::place_block)) return;
  edit(control);
  ticks_to_repeat_ = kTicksBeforeRepeat + 1;  // The first is the tick that gets this press.
}

void Steering::edit(Control control) {
  act(control == Control::break_block ? Press::break_block : Press::place_block);
  last_edit_ = control;
  ticks_to_repeat_ = kTicksBetweenRepeats;
}

void Steering::act(const Action& action) {
  if (const auto* turn_to = std::get_if<TurnTo>(&action)) view_ = sent_view_ = *turn_to;
  send_view();
  input_.actions.push_back(action);
}

Player Steering::foresee(Player player) const {
  for (const Action& action : input_.actions) client::foresee(action, player);
  return player;
}

void Steering::turn(double yaw, double pitch) {
  if (yaw == 0 && pitch == 0) return;
  const double turned = view_.yaw + yaw;
  view_.yaw = to_thousandths(turned - 360 * std::floor(turned / 360));
  view_.pitch = to_thousandths(std::clamp(view_.pitch + pitch, -kMaxPitch, kMaxPitch));
}

void Steering::turn_by_keys(double seconds) {
  const int right = int{take_key(Control::look_right)} - int{take_key(Control::look_left)};
  const int down = int{take_key(Control::look_down)} - int{take_key(Control::look_up)};
  seconds_turning_ = right != 0 || down != 0 ? seconds_turning_ + seconds : 0;
  const double ramp = std::min(1.0, seconds_turning_ / kSecondsToFastestTurn);
  const double degrees = seconds * (kSlowestKeyTurn + ramp * (kFastestKeyTurn - kSlowestKeyTurn));
  turn(right * degrees, down * degrees);
}

Input Steering::take_input() {
  if (held_[index_of(last_edit_)] && --ticks_to_repeat_ == 0) edit(last_edit_);
  send_view();
  input_.held = {.forward = take_key(Control::forward),
                 .back = take_key(Control::back),
                 .left = take_key(Control::left),
                 .right = take_key(Control::right),
                 .jump = take_key(Control::jump),
                 .down = take_key(Control::down),
                 .fast = take_key(Control::fast)};
  return std::exchange(input_, {});
}

bool Steering::take_key(Control control) {
  const bool down = held_[index_of(control)] || tapped_[index_of(control)];
  tapped_.reset(index_of(control));
  return down;
}

void Steering::send_view() {
  if (std::exchange(sent_view_, view_) != view_) input_.actions.emplace_back(view_);
}

}  // namespace softvox::client
