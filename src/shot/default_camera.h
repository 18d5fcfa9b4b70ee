// The camera of a shot that names none.
#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "formats/classic_world/saved_game.h"
#include "shot/shot.h"

namespace softvox {

/// Chooses between the player's view and a view of all the blocks. It serves one world, and is safe on many threads.
///
/// Framing searches the world's blocks, so the last few answers are kept. The shots of a suite and the frames of a
/// benchmark mostly ask for the same one.
class DefaultCamera {
 public:
  /// Draws a view of the world into an image.
  using Draw = std::function<void(const WorldView&, const FrameOptions&, Image&)>;

  /// The player's view, unless the world has no spawn, or the player still looks from the spawn and sees nothing of the
  /// world. After a replay it is always the player's.
  Pose choose(const Shot& shot, const glm::ivec2& size, const SavedGame& saved, const Draw& draw);

 private:
  struct Question {
    Revision revision;
    std::optional<Pose> spawn_view;
    double fov;
    glm::ivec2 size;
    glm::dvec2 shadow_slant;

    bool operator==(const Question&) const = default;
  };

  std::optional<Pose> recall(const Question& question);
  void remember(const Question& question, const Pose& answer);

  std::mutex mutex_;
  std::deque<std::pair<Question, Pose>> answers_;
};

}  // namespace softvox
