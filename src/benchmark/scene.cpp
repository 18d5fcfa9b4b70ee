#include "benchmark/scene.h"

#include <xxhash.h>

#include <utility>

#include "shot/camera_path.h"
#include "shot/shot_options.h"
#include "shot/shot_types.h"

namespace softvox::bench {

SavedGame Scene::game_at(std::size_t step) const {
  World world = start.game.world();
  for (std::size_t index = 0; index <= step; ++index)
    for (const BlockChange& change : steps[index].edits) world.set(change.cell, change.block);
  SavedGame saved = start;
  saved.game = Game(std::move(world), start.game.state());
  return saved;
}

Scene scene_of_shot(const Shot& shot, const std::optional<std::filesystem::path>& path, const Notify& notify,
                    const TexturePack* pack) {
  std::vector<Step> steps;
  if (path)
    for (const Pose& camera : read_camera_path(*path)) steps.push_back({camera});
  else
    steps.push_back({shot.camera});
  SavedGame saved = open_world(shot.world, notify, pack);
  play_shot(shot, saved.game, notify);
  return {shot.world.file ? shot.world.file->stem().string() : "generated", 0, std::move(saved), std::move(steps)};
}

std::string hash_of_inputs(const Scene& scene, Shot shot) {
  shot.size.reset();
  if (shot.world.seed == WorldChoice::kDefaultSeed) shot.world.seed.reset();
  std::string text;
  for (const auto& [option, value] : given_options(shot)) {
    // A pipe counts by its name, since it cannot be read a second time.
    const bool is_file = option->kind == ValueKind::path && std::filesystem::is_regular_file(value);
    text += fmt::format("{}={}\n", option->name,
                        is_file ? hash_of_text(text_of(read_file(value, kMaxLevelFileBytes))) : value);
  }
  // A built-in scene that changes under the same version is a fault, which must show as changed pictures.
  if (scene.version != 0) return hash_of_text(fmt::format("{}{} {}", text, scene.name, scene.version));
  const ValueType<Pose> pose = types::pose();
  for (const Step& step : scene.steps)
    if (step.camera) text += pose.show(*step.camera) + '\n';
  return hash_of_text(text);
}

std::string hash_of_text(std::string_view text) {
  return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

}  // namespace softvox::bench
