#pragma once

#include <bitset>

#include "client/input/controls.h"
#include "game/player.h"

namespace softvox::client {

/// Changes the player's view, place, hotbar, mode and flight as the action will, if the game allows it.
void foresee(const Action& action, Player& player);

inline bool breaks(const Action& action, const Player& player) {
  return action == Action(Press::break_block) || (action == Action(Press::use) && player.mode == EditMode::destroy);
}
inline bool places(const Action& action, const Player& player) {
  return action == Action(Press::place_block) || (action == Action(Press::use) && player.mode == EditMode::place);
}

/// Gathers what the player does between two ticks into the next tick's Input. It keeps the view's angles, which turn
/// every frame rather than every tick.
class Steering {
 public:
  explicit Steering(const Player& player = {});

  /// For the controls that move and look, a press counts even if it ends before the next tick or frame. Breaking and
  /// placing are done at once, and then again and again for as long as they are held.
  void hold(Control control, bool down);
  void release_all() { held_.reset(); }

  /// Whether a control is held, or has been pressed since the last call for it.
  bool take_key(Control control);

  void act(const Action& action);

  /// Turns the view to the right and down, in degrees.
  void turn(double yaw, double pitch);
  /// Turns by the look keys, slowly at first so that a tap aims finely.
  void turn_by_keys(double seconds);

  double yaw() const { return view_.yaw; }
  double pitch() const { return view_.pitch; }

  /// The player as the actions so far will leave the hotbar and the flight. Several may come before one tick, as when
  /// the wheel is spun.
  Player foresee(Player player) const;

  /// Whether the game has yet to hear of an action or a turn.
  bool has_actions() const { return !input_.actions.empty() || view_ != sent_view_; }

  /// Returns the input for one tick, and starts to gather the next.
  Input take_input();

 private:
  void edit(Control control);
  void send_view();

  std::bitset<kControls.size()> held_;
  std::bitset<kControls.size()> tapped_;
  Input input_;
  TurnTo view_;
  TurnTo sent_view_;
  double seconds_turning_ = 0;
  Control last_edit_ = Control::break_block;  ///< If both breaking and placing are held, the later one repeats.
  int ticks_to_repeat_ = 0;
};

}  // namespace softvox::client
