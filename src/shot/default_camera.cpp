#include "shot/default_camera.h"

#include "shot/aim.h"

namespace softvox {
namespace {

/// The height is not compared, since a player who starts in the air falls.
bool looks_from(const Player& player, const Spawn& spawn) {
  return player.body.feet.x == spawn.feet.x && player.body.feet.z == spawn.feet.z && player.yaw == spawn.yaw &&
         player.pitch == spawn.pitch;
}

/// The game respawns the player elsewhere if the stored spawn has no ground under it, so both places count.
bool looks_from_spawn(const SavedGame& saved) {
  const Player& player = saved.game.player();
  return looks_from(player, saved.game.state().spawn) ||
         (saved.stored_spawn && looks_from(player, saved.stored_spawn->as_stored));
}

/// Casts a few rays down the middle of the picture. That settles nearly every case, for far less than a frame costs.
bool has_block_ahead(const World& world, const Pose& view, double fov) {
  constexpr double kRayLength = 64;
  for (const double share : {0.35, 0.0, -0.35}) {
    const Point direction = Pose{view.eye, view.yaw, view.pitch + share * fov}.forward();
    if (pick_block(world, view.eye, direction, kRayLength)) return true;
  }
  return false;
}

/// Draws the blocks alone, on a transparent background. Any of them in the middle of the picture counts, however small.
/// A sliver at the picture's edge does not.
bool shows_any_block(const World& world, const Pose& view, double fov, const glm::ivec2& size,
                     const DefaultCamera::Draw& draw) {
  Image image(size.x, size.y);
  draw(WorldView{world, view}, {.fov = fov, .background = 0}, image);
  constexpr int kEdgesPerSide = 10;
  constexpr double kLargestSliver = 0.01;  // As a share of the picture.
  const glm::ivec2 edge = size / kEdgesPerSide;
  double covered = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      if (alpha_of(image.at(x, y)) == 0) continue;
      if (x >= edge.x && x < size.x - edge.x && y >= edge.y && y < size.y - edge.y) return true;
      ++covered;
    }
  }
  return covered > kLargestSliver * size.x * size.y;
}

}  // namespace

Pose DefaultCamera::choose(const Shot& shot, const glm::ivec2& size, const SavedGame& saved, const Draw& draw) {
  const World& world = saved.game.world();
  const bool has_spawn = saved.has_spawn;
  const Pose eye = saved.game.eye();
  const double fov = shot.frame.fov;
  if (shot.replay || (has_spawn && (!looks_from_spawn(saved) || has_block_ahead(world, eye, fov)))) return eye;

  const Question question{world.revision(), has_spawn ? std::optional(eye) : std::nullopt, fov, size,
                          shadow_slant_of(shot)};
  if (const std::optional<Pose> known = recall(question)) return *known;
  const Pose answer = has_spawn && shows_any_block(world, eye, fov, size, draw)
                          ? eye
                          : frame_whole(world, fov, static_cast<double>(size.x) / size.y, question.shadow_slant);
  remember(question, answer);
  return answer;
}

std::optional<Pose> DefaultCamera::recall(const Question& question) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [asked, answer] : answers_)
    if (asked == question) return answer;
  return std::nullopt;
}

void DefaultCamera::remember(const Question& question, const Pose& answer) {
  constexpr std::size_t kMostAnswers = 16;
  const std::scoped_lock lock(mutex_);
  if (answers_.size() == kMostAnswers) answers_.pop_front();
  answers_.emplace_back(question, answer);
}

}  // namespace softvox
