// softvox_peer: times softvox beside OpenGL on llvmpipe, on the same quads, textures and cameras.
#include <algorithm>

#include "benchmark/built_in.h"
#include "benchmark/report.h"
#include "cli/console.h"
#include "cli/machine_options.h"
#include "cli/options.h"
#include "context.h"
#include "duel.h"
#include "image/image_file.h"
#include "shot/shot_types.h"

namespace softvox::peer {
namespace {

/// The peer has a perspective camera, and sorts translucent faces only by chunk, so it cannot draw these scenes.
bool is_beyond_peer(const std::string& scene) { return scene == "map" || scene == "glass"; }

struct Options {
  Shot shot;
  std::vector<std::string> scenes;
  std::vector<std::string> worlds;
  std::vector<std::string> paths;
  std::vector<glm::ivec2> sizes{kDefaultFrameSize, {1920, 1080}};
  raster::Isa isa = raster::best_isa();
  std::optional<int> passes;
  std::string pictures;
};

ValueType<std::string> drawable_scene_type() {
  ValueType<std::string> type = bench::scene_name_type();
  type.is_allowed = [](const std::string& name) {
    if (is_beyond_peer(name)) throw Error("the peer cannot draw the scene {}; leave it out", name);
    return true;
  };
  return type;
}

void add_options(CLI::App& app, Options& options) {
  CLI::Option* const worlds =
      app.add_option("WORLD", options.worlds, "Worlds' files. With none, the built-in scenes run");
  app.add_option("--path", options.paths, "Cameras, one on each line; give it once for each world, in their order")
      ->allow_extra_args(false)
      ->option_text("FILE");
  add_option(app, {"scene", types::list(drawable_scene_type()), "Only these built-in scenes"}, options.scenes)
      ->excludes(worlds);
  add_shot_options(app, options.shot, {"seed", "look", "fov", "textures", "ticks"});
  app.get_option("--seed")->description("Gives other built-in scenes of the same kinds [1]")->excludes(worlds);
  add_option(app, {"size", types::list(types::frame_size()), "The pictures' sizes"}, options.sizes);
  add_option(app, {"isa", isa_type(), "The instruction set of softvox; llvmpipe chooses its own"}, options.isa);
  add_option(app,
             {"passes", types::optional(types::whole_number(1, 1000)), "How often each side times each camera",
              "3, or fewer for slow scenes"},
             options.passes);
  app.add_option("--pictures", options.pictures, "Write there each scene's least alike pair of pictures")
      ->option_text("FOLDER");
}

void for_each_chosen_scene(Options options, const std::function<void(const bench::Scene&)>& visit) {
  if (!options.paths.empty() && options.paths.size() != options.worlds.size())
    throw Error("--path: there are {} paths for {} worlds; give one for each, or none", options.paths.size(),
                options.worlds.size());
  for (std::size_t index = 0; index < options.worlds.size(); ++index) {
    options.shot.world.file = options.worlds[index];
    bench::SceneChoice choice;
    if (!options.paths.empty()) choice.path = options.paths[index];
    for_each_scene(choice, options.shot, print_notice, visit);
  }
  if (!options.worlds.empty()) return;
  if (options.scenes.empty()) {
    options.scenes = bench::built_in_scene_names();
    std::erase_if(options.scenes, is_beyond_peer);
  }
  bench::for_each_scene({options.scenes, {}}, options.shot, print_notice, visit);
}

void save_pictures(const Duel& duel, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  const std::string stem =
      fmt::format("{}-{}{}", duel.scene, bench::size_text(duel.size), duel.culls_caves ? "-culled" : "");
  save_image(folder / (stem + "-softvox.png"), duel.ours);
  save_image(folder / (stem + "-llvmpipe.png"), duel.theirs);
}

std::string label_of(const Duel& duel) {
  return fmt::format("{} at {}{}", duel.scene, bench::size_text(duel.size),
                     duel.culls_caves ? ", with cave culling" : "");
}

int compare(const Options& options) {
  if (options.shot.look == Look::lit) throw Error("--look: the peer cannot draw lit; choose classic or smooth");
  const Context context;
  std::vector<Duel> duels;
  for_each_chosen_scene(options, [&](const bench::Scene& scene) {
    bench::Playback playback(scene, options.shot);
    for (const bool culls_caves : {false, true}) {
      GlRenderer gl(playback.scenery(), culls_caves);
      for (const glm::ivec2& size : options.sizes) {
        print_notice("timing " + label_of(duels.emplace_back(Duel{scene.name, size, culls_caves})));
        fight(duels.back(), playback, gl, options.isa, options.passes);
        if (!options.pictures.empty()) save_pictures(duels.back(), options.pictures);
        duels.back().ours = duels.back().theirs = {};
      }
    }
  });
  print_result(fmt::format("{}\n{} on {} threads, beside {}\n{}", heading_of(bench::this_host(), options.shot.look),
                           raster::name_of(options.isa), raster::thread_count(), context.name(),
                           table_of(duels, options.sizes)));
  std::erase_if(duels, [](const Duel& duel) { return duel.unlike <= kMostUnlike; });
  for (const Duel& duel : duels)
    print_notice(fmt::format("{}: over {:g}% of the pixels differ, so the times do not compare; see --pictures",
                             label_of(duel), 100 * kMostUnlike));
  return duels.empty() ? kExitDone : kExitDiffers;
}

int parse_and_compare(int count, char** arguments) {
  CLI::App app("Times softvox beside OpenGL on llvmpipe, with and without cave culling.", "softvox_peer");
  Options options;
  add_options(app, options);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kExitDone : kExitBadInput;
  }
  return compare(options);
}

}  // namespace
}  // namespace softvox::peer

int main(int count, char** arguments) {
  try {
    return softvox::peer::parse_and_compare(count, arguments);
  } catch (const std::exception& error) {
    softvox::print_notice(error.what());
    return softvox::kExitBadInput;
  }
}
