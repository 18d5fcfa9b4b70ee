#include "world_state.h"

namespace softvox::engine {

std::unique_ptr<World::State> World::State::copy() const {
  auto other = std::make_unique<State>(saved());
  other->notices = notices;
  other->last_replay_ = last_replay_;
  return other;
}

void World::State::define(softvox::Block block, BlockKind kind) {
  if (!new_kinds_) new_kinds_.emplace(cells().kinds());
  failing_as<ArgumentError>([&] { new_kinds_->define(block, std::move(kind)); });
}

void World::State::make_known(softvox::Block block) {
  if (!kinds().is_defined(block)) define(block, kind_for_bare_value(id_of(block)));
}

SavedGame World::State::saved() const {
  SavedGame whole = stage_.saved();
  if (new_kinds_) whole.game.set_kinds(new_kinds_->kinds());
  return whole;
}

void World::State::apply_new_kinds() {
  if (!new_kinds_) return;
  stage_ = Stage(saved(), stage_.style());
  new_kinds_.reset();
}

void World::State::play(const softvox::Shot& shot) {
  apply_new_kinds();
  failing_as<FileError>([&] { play_shot(shot, stage_.game(), notify()); });
  if (!shot.replay) return;
  stage_.saved().has_spawn = true;
  last_replay_ = shot.replay;
}

void World::State::with_stage(softvox::Shot shot, const Draw& draw) {
  apply_new_kinds();
  std::optional<Stage> played;
  failing_as<FileError>([&] {
    if (shot.replay || shot.ticks > 0) {
      played.emplace(stage_.saved());
      if (shot.world.physics) played->game().set_physics(*shot.world.physics);
      play_shot(shot, played->game(), notify());
    }
    (played ? *played : stage_).restyle(style_of(shot, notify(), stage_.style()));
  });
  if (!shot.replay) shot.replay = last_replay_;
  failing_as<ArgumentError>([&] {
    Stage& stage = played ? *played : stage_;
    chunks_meshed = stage.remesh_on_sight();
    const int pending = stage.scenery().mesh().pending_chunks();
    draw(stage, drawer_, shot);
    chunks_meshed += pending - stage.scenery().mesh().pending_chunks();
  });
}

}  // namespace softvox::engine
