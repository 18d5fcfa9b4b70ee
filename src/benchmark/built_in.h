// The built-in scenes, and the choice between them and a world of the user's.
#pragma once

#include <functional>
#include <string_view>

#include "base/value_type.h"
#include "benchmark/scene.h"

namespace softvox::bench {

/// Every built-in scene has this many steps.
inline constexpr int kCameras = 24;

/// In the order in which they run.
std::vector<std::string> built_in_scene_names();

/// The name of a built-in scene. The error for any other text lists the scenes.
ValueType<std::string> scene_name_type();

/// The same name and seed give the same scene on every machine.
Scene built_in_scene(std::string_view name, Seed seed);

/// The same for a shot's seed, after its ticks.
Scene built_in_scene(std::string_view name, const Shot& shot);

struct SceneChoice {
  std::vector<std::string> names;             ///< The built-in scenes. If it is empty, the scene is scene_of_shot().
  std::optional<std::filesystem::path> path;  ///< The file of cameras for that scene.
};

/// Makes each scene in turn, so that only one is in memory at a time. The shot's seed and ticks apply to built-in ones.
void for_each_scene(const SceneChoice& choice, const Shot& shot, const Notify& notify,
                    const std::function<void(const Scene&)>& visit, const TexturePack* pack = nullptr);

}  // namespace softvox::bench
