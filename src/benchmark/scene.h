// What the benchmark draws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/events.h"
#include "shot/open_world.h"

namespace softvox::bench {

/// One frame of a scene.
struct Step {
  std::optional<Pose> camera;           ///< If it is unset, the frame has a shot's default camera.
  std::vector<BlockChange> edits{};     ///< Made just before the frame, whose time includes remeshing them.
  std::optional<ViewDirection> view{};  ///< In place of a camera, as in a Shot.

  /// Gives a shot this step's camera or view.
  void aim(Shot& shot) const {
    shot.camera = camera;
    if (view) shot.view = view;
  }
};

/// A game, and the frames of one pass through it. The game does not tick: only the edits change it.
struct Scene {
  std::string name;
  int version = 0;  ///< A built-in scene's rises whenever its blocks, creatures or steps change. Any other has 0.
  SavedGame start;
  std::vector<Step> steps;  ///< At least one.

  /// The game as that step's frame shows it, with all the edits up to there.
  SavedGame game_at(std::size_t step) const;
};

/// The shot's world after its replay and ticks, seen from each camera of the file `path`, or else as in the shot.
/// `notify` and `pack` are as for open_world().
Scene scene_of_shot(const Shot& shot, const std::optional<std::filesystem::path>& path, const Notify& notify,
                    const TexturePack* pack);

/// Returns 16 hex digits that stand for everything that a scene's pictures depend on, except their size and the
/// program. Files count by their content.
std::string hash_of_inputs(const Scene& scene, Shot shot);

/// 16 hex digits.
std::string hash_of_text(std::string_view text);

}  // namespace softvox::bench
