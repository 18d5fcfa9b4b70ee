#include "shot/stage_builder.h"

#include <tuple>
#include <utility>

namespace softvox {
namespace {

auto world_key(const Shot& shot) {
  const WorldChoice& world = shot.world;
  return std::tuple_cat(std::tie(world.file, world.size.x, world.size.y, world.size.z, world.terrain, world.physics,
                                 world.palette, world.axes),
                        std::tuple(world.seed.value_or(WorldChoice::kDefaultSeed)));
}

auto stage_key(const Shot& shot) {
  const auto [first, last] = shot.filter.clip.value_or(CellBox{Cell(1), Cell(0)});  // No real clip box is empty.
  return std::tuple_cat(world_key(shot),
                        std::tie(shot.replay, shot.ticks, shot.textures, shot.look, shot.sun, shot.filter.hide),
                        std::tuple(first.x, first.y, first.z, last.x, last.y, last.z));
}

}  // namespace

bool staged_before(const Shot& first, const Shot& second) { return stage_key(first) < stage_key(second); }

std::shared_ptr<const Stage> StageBuilder::stage_for(const Shot& shot) {
  if (previous_ && stage_key(*previous_) == stage_key(shot)) return stage_;
  const std::optional<Shot> previous = std::exchange(previous_, std::nullopt);  // Nothing is reused after an error.
  const bool same_world = previous && world_key(*previous) == world_key(shot);

  std::optional<SavedGame> played;
  Shot left_to_play = shot;
  if (same_world && previous->replay == shot.replay && previous->ticks <= shot.ticks) {
    played = stage_->saved();
    left_to_play.replay.reset();
    left_to_play.ticks -= previous->ticks;
  }
  // The old stage and the old world are freed before the new ones are made, which keeps the peak of memory low.
  stage_.reset();
  style_ = style_of(shot, notify_, style_);
  if (!same_world) {
    opened_.reset();
    opened_ = open_world(shot.world, notify_, style_.pack.get());
  }
  if (!played) played = opened_;
  play_shot(left_to_play, played->game, notify_);

  auto stage = std::make_shared<Stage>(std::move(*played), style_);
  stage->remesh_on_sight();
  stage_ = std::move(stage);
  previous_ = shot;
  return stage_;
}

}  // namespace softvox
