#include "client/live_game.h"

#include <algorithm>

namespace softvox::client {

LiveGame::LiveGame(Stage stage, std::optional<SaveTarget> target, const std::shared_ptr<Company>& company,
                   Messages& messages, sound::Soundscape& soundscape)
    : stage_(std::move(stage)),
      target_(std::move(target)),
      company_(company),
      messages_(messages),
      soundscape_(soundscape),
      steering_(game().player()) {}

void LiveGame::set_noclip(bool on) {
  if (player().noclip != on) steering_.act(SetNoclip{on});
}

void LiveGame::teleport(const Spawn& place) {
  steering_.act(GoTo{place.feet});
  steering_.act(TurnTo{place.yaw, place.pitch});
}

void LiveGame::advance(double seconds) {
  constexpr double kSecondsPerSwing = 0.2;
  swing_ = std::min(1.0, swing_ + seconds / kSecondsPerSwing);
  steering_.turn_by_keys(std::min(seconds, TickTimer::kLongestFrameSeconds));
  for (int ticks = timer_.advance(seconds); ticks > 0; --ticks) tick();
}

void LiveGame::catch_up() {
  if (steering_.has_actions()) tick();
}

void LiveGame::tick() {
  const Input input = steering_.take_input();
  const Events events = company_ ? company_->tick(stage_.game(), input) : stage_.game().tick(input);
  soundscape_.hear(events.sounds, game().world().kinds(), view());
  for (const Edit& edit : events.edits) {
    has_edited_ |= edit.player != EntityId::none;
    if (edit.player == game().player().id && (edit.cause == Cause::broken || edit.cause == Cause::placed)) swing_ = 0;
  }
  for (const Reply& reply : events.replies) messages_.show_reply(reply.text, reply.is_error);
  if (events.shift) stage_.remesh_on_sight();  // A model has changed its size, which leaves none of its meshes.
  if (!target_) return;
  if (has_edited_) target_->note_edit();
  if (!target_->add_to_recording(input)) messages_.tell("The recording is as long as a replay may be, and has ended.");
}

}  // namespace softvox::client
