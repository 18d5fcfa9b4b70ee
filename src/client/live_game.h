#pragma once

#include "client/input/steering.h"
#include "client/messages.h"
#include "client/together/company.h"
#include "saves/save_target.h"
#include "shot/stage.h"
#include "sound/soundscape.h"

namespace softvox::client {

/// The game that is being played, run in real time: it turns the time that passes into ticks, and gives each tick what
/// the player has done since the one before.
class LiveGame {
 public:
  /// A server's map has no `target`. Whenever `company` is set, that runs the ticks.
  LiveGame(Stage stage, std::optional<SaveTarget> target, const std::shared_ptr<Company>& company, Messages& messages,
           sound::Soundscape& soundscape);

  Stage& stage() { return stage_; }
  const Game& game() const { return stage_.game(); }
  SaveTarget& target() { return target_.value(); }
  const SaveTarget& target() const { return target_.value(); }
  Steering& steering() { return steering_; }
  const Steering& steering() const { return steering_; }

  /// The player, with the changes to the hotbar and the flight that the next tick will make.
  Player player() const { return steering_.foresee(game().player()); }
  void set_noclip(bool on);
  void teleport(const Spawn& place);

  /// Runs the ticks that are due after `seconds` more.
  void advance(double seconds);

  /// Runs one tick early if the player has done something since the last, so that a save or a screenshot includes it.
  void catch_up();

  /// How far the present moment lies between the previous tick and the latest one, from 0 to 1.
  double tick_fraction() const { return timer_.fraction(); }

  /// The player's view at the present moment.
  Pose view() const { return {game().eye(tick_fraction()).eye, steering_.yaw(), steering_.pitch()}; }

  /// How far the arm has come in the stroke that follows an edit, from 0 to 1.
  double swing() const { return swing_; }

  /// Whether the player has changed a block since the last call.
  bool take_edited() { return std::exchange(has_edited_, false); }

 private:
  void tick();

  Stage stage_;
  std::optional<SaveTarget> target_;
  const std::shared_ptr<Company>& company_;
  Messages& messages_;
  sound::Soundscape& soundscape_;
  Steering steering_;
  TickTimer timer_;
  double swing_ = 1;
  bool has_edited_ = false;
};

}  // namespace softvox::client
