// The built-in scenes, and the choice between them and a world of the user's.
#pragma once

#include <functional>
#include <string_view>

#include "benchmark/scene.h"

namespace softvox::bench {

/// In the order in which they run.
std::vector<std::string> built_in_scene_names();

/// Returns the name, or throws an Error that lists the scenes.
std::string parse_scene_name(std::string_view name);

/// The same name and seed give the same scene on every machine.
Scene built_in_scene(std::string_view name, Seed seed);

struct SceneChoice {
  std::vector<std::string> names;             ///< Of built-in scenes. With none, the one scene is scene_of_shot().
  std::optional<std::filesystem::path> path;  ///< Its cameras.
};

/// Makes each scene in turn, so that only one is in memory at a time. The shot's seed and ticks apply to built-in ones.
void for_each_scene(const SceneChoice& choice, const Shot& shot, const Notify& notify,
                    const std::function<void(const Scene&)>& visit);

}  // namespace softvox::bench
