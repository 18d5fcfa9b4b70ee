#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "benchmark/frame_buffer.h"
#include "benchmark/run.h"
#include "image/hash.h"
#include "shot/shot_types.h"
#include "support/files.h"

namespace softvox::test {
namespace {

using namespace bench;

constexpr glm::ivec2 kTinyFrame{48, 32};

std::string fingerprint_of(const Scene& scene) {
  const Game& game = scene.start.game;
  std::string text = fmt::format("{} zombies, {} particles", game.zombies().size(), game.particles().size());
  for (int index = 0; index < game.world().chunk_total(); ++index) {
    const Chunk& chunk = game.world().chunk(game.world().chunk_place(index));
    const Chunk::Cells cells = chunk.unpacked();
    text += chunk.is_uniform() ? std::to_string(id_of(chunk.at(0)))
                               : hash_of_text({reinterpret_cast<const char*>(cells.data()), sizeof cells});
  }
  for (const Step& step : scene.steps)
    text +=
        fmt::format("{} {}", step.view ? types::view_direction().show(*step.view) : types::pose().show(*step.camera),
                    step.edits.size());
  return fmt::format("{} {}", scene.version, hash_of_text(text));
}

Plan tiny_plan(const ScratchFolder& folder) {
  Plan plan;
  plan.shot.world.size = {32, 32, 32};
  plan.scenes.path = folder.write("two.path", "16,40,40,0,40\n0,30,16,90,30\n");
  plan.settings = {{kTinyFrame}};
  plan.passes = 3;
  return plan;
}

Report run_quietly(const Plan& plan) {
  const Notify ignore = [](const std::string&) {};
  return run_plan(plan, ignore, ignore);
}

TEST_CASE("No built-in scene changes without a new version") {
  const std::map<std::string, std::string> pinned{
      {"walk", "1 978982090a27607b"},   {"forest", "1 60850922980126bc"}, {"sea", "1 19870f755a9972f9"},
      {"cave", "1 a3fff1ff756670da"},   {"aerial", "1 660c72f50fd97b50"}, {"large", "1 c3cc4fecbe5e19a1"},
      {"sponge", "1 8e2cf16cc1b6a687"}, {"crowd", "1 63c8e6e91dff0b6b"},  {"edit", "1 343773bf45e2157f"},
      {"map", "1 8735bc8098b2084c"},    {"glass", "1 7a1ea7533db20620"}};
  for (const std::string& name : built_in_scene_names()) {
    CAPTURE(name);
    CHECK(fingerprint_of(built_in_scene(name, 1)) == pinned.at(name));
  }
}

TEST_CASE("Other seeds give other scenes, whose cameras are in the open") {
  const std::string name = GENERATE("forest", "sea", "cave");
  std::set<std::string> fingerprints;
  for (const Seed seed : {-5, 2, 77}) {
    const Scene scene = built_in_scene(name, seed);
    fingerprints.insert(fingerprint_of(scene));
    for (const Step& step : scene.steps) CHECK(scene.start.game.world().at(cell_at(step.camera->eye)) == Block::air);
  }
  CHECK(fingerprints.size() == 3);
  CHECK(contains(error_of([] { scene_name_type().parse("wood"); }), "choose from walk, forest"));
}

TEST_CASE("The edit scene remeshes in every frame of every pass") {
  const Scene scene = built_in_scene("edit", 1);
  Playback playback(scene, Shot());
  for (int frame = 0; frame < 2 * playback.step_count(); ++frame) {
    playback.go_to(frame % playback.step_count());
    CHECK(playback.remesh() > 0);
  }
  CHECK(measure(playback, {kTinyFrame}, 1).steady);
}

TEST_CASE("A run draws what a shot draws, in every setting") {
  const ScratchFolder folder;
  Plan plan = tiny_plan(folder);
  plan.shot.hud = GENERATE(false, true);
  for (const raster::Isa isa : raster::usable_isas())
    plan.settings.push_back({kTinyFrame, isa, raster::thread_count()});
  const Report report = run_quietly(plan);
  CHECK(report.failures.empty());
  REQUIRE(report.results.size() == plan.settings.size());

  Shot shot = plan.shot;
  shot.camera = Pose{{0, 30, 16}, 90, 30};
  shot.size = kTinyFrame;
  GameDrawer drawer;
  const Image image = Stage::open(shot, {}).draw(drawer, shot);
  for (const Result& result : report.results) {
    CHECK(result.measured.times.size() == 3);
    CHECK(result.measured.frame_hashes.at(1) == hash_of(image));
    CHECK(result.measured.frame_hashes.at(0) != hash_of(image));
    CHECK(result.measured.work.overdraw > 0);
  }
}

TEST_CASE("A run fails against a baseline that nothing could match in time or picture") {
  const ScratchFolder folder;
  Plan plan = tiny_plan(folder);
  nlohmann::json json = nlohmann::json::parse(json_of(run_quietly(plan)));
  json["results"][0].update({{"best_ms", 1e-30}, {"hash", "none"}});
  plan.baseline = parse_saved_run(json.dump());
  CHECK(run_quietly(plan).failures.size() == 2);
}

TEST_CASE("Inputs count by content, and not by name or size") {
  const ScratchFolder folder;
  Scene scene{"yard", 0, {Game(World({4, 4, 4}), Spawn())}, {Step{Pose()}}};
  Shot shot;
  shot.world.file = folder.write("a.cw", "blocks");
  const std::string first = hash_of_inputs(scene, shot);
  shot.world.file = folder.write("b.cw", "blocks");
  shot.size = kTinyFrame;
  CHECK(hash_of_inputs(scene, shot) == first);
  SECTION("content") { folder.write("b.cw", "other blocks"); }
  SECTION("option") { shot.frame.samples = 4; }
  SECTION("camera") { scene.steps[0].camera->yaw = 1; }
  CHECK(hash_of_inputs(scene, shot) != first);
}

TEST_CASE("A frame buffer starts on a cache line") {
  CHECK(reinterpret_cast<std::uintptr_t>(FrameBuffer({7, 3}).target().pixels) % 64 == 0);
}

}  // namespace
}  // namespace softvox::test
