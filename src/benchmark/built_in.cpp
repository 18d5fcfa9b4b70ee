#include "benchmark/built_in.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text_lines.h"
#include "benchmark/worlds.h"

namespace softvox::bench {
namespace {

constexpr auto kGreenCloth = static_cast<Block>(25);
constexpr Woods kOpaqueWoods{kGreenCloth, 120};
constexpr Woods kLeafyWoods{Block::leaves, 70, 24};

/// A circle round the middle of a world, on which the cameras stand at equal distances.
struct Ring {
  double radius = 0;
  double height = 0;  ///< The eye's height above the ground or water if `on_ground`, or else its y.
  bool on_ground = false;
  double turn = 0;  ///< Each camera looks this many degrees to the right of the middle.
  double pitch = 0;
};

constexpr Ring kOnFoot{kTrailRadius, kEyeHeight, true, 25, 12};

Scene circled(World world, Random& random, const Ring& ring) {
  std::vector<Step> steps;
  const double first_yaw = random.uniform(0, 360);
  for (int index = 0; index < kCameras; ++index) {
    const double inwards = first_yaw + index * 360.0 / kCameras;
    Point eye = Point(world.size()) / 2.0 - Pose{Point(0), inwards, 0}.forward() * ring.radius;
    eye.y = ring.height + (ring.on_ground ? world.light_level(cell_at(eye).x, cell_at(eye).z) + 1 : 0);
    steps.push_back({Pose{eye, inwards + ring.turn, ring.pitch}});
  }
  const Spawn spawn{Point(0, world.size().y, 0)};
  return {{}, 0, {Game(std::move(world), spawn)}, std::move(steps)};
}

World wooded_hills(Random& random, const WorldSize& size, const Woods& woods) {
  World world = make_hills(random, size);
  plant_woods(world, random, woods);
  return world;
}

/// The ground at some distance in front of a camera.
Cell ground_ahead(const World& world, const Pose& camera, double distance) {
  const Cell cell = cell_at(camera.eye + Pose{Point(0), camera.yaw, 0}.forward() * distance);
  return {cell.x, world.light_level(cell.x, cell.z), cell.z};
}

Scene walk_scene(Random& random) { return circled(make_hills(random, kDefaultWorldSize), random, kOnFoot); }

Scene forest_scene(Random& random) {
  return circled(wooded_hills(random, kDefaultWorldSize, kLeafyWoods), random, kOnFoot);
}

Scene sea_scene(Random& random) {
  constexpr int kSeaLevel = 39;
  return circled(make_hills(random, kDefaultWorldSize, kSeaLevel), random, {kTrailRadius, 5, true, 25, 22});
}

Scene cave_scene(Random& random) {
  return circled(make_cave(random), random, {kTrailRadius, kCaveEyeLevel, false, 60, 0});
}

Scene aerial_scene(Random& random) {
  return circled(wooded_hills(random, kDefaultWorldSize, kOpaqueWoods), random, {112, 96, false, 0, 38});
}

Scene large_scene(Random& random) {
  return circled(wooded_hills(random, {1024, 128, 1024}, kOpaqueWoods), random, {400, 136, false, 0, 22});
}

Scene sponge_scene(Random& random) { return circled(make_sponge(), random, {216, 228, false, 0, 28}); }

Scene crowd_scene(Random& random) {
  constexpr int kZombies = 1000;
  constexpr int kBurstsPerCamera = 3;
  constexpr int kTicksOfFlight = 4;
  Scene scene = circled(make_hills(random, kDefaultWorldSize), random, {kTrailRadius, 5, true, 0, 16});
  const World& world = scene.start.game.world();
  GameState state = scene.start.game.state();
  while (std::ssize(state.zombies) < kZombies) {
    glm::dvec2 offset;
    offset.x = random.uniform(-kTrailRadius, kTrailRadius);
    offset.y = random.uniform(-kTrailRadius, kTrailRadius);
    if (glm::length(offset) > kTrailRadius) continue;
    const Cell cell = cell_at(Point(world.size()) / 2.0 + Point(offset.x, 0, offset.y));
    state.zombies.push_back(make_zombie(world, *dry_land_at(world, cell.x, cell.z), random));
  }
  for (const Step& step : scene.steps)
    for (int burst = 1; burst <= kBurstsPerCamera; ++burst)
      burst_block(state.particles, ground_ahead(world, *step.camera, 4.0 * burst) + Cell(burst - 2, 3, 0), Block::brick,
                  random);
  scene.start.game = Game(world, std::move(state));
  for (int tick = 0; tick < kTicksOfFlight; ++tick) scene.start.game.tick();
  return scene;
}

/// Each frame digs a crater and puts up a post, so that faces and shadows change in several chunks.
Scene edit_scene(Random& random) {
  Scene scene = forest_scene(random);
  for (Step& step : scene.steps) {
    const Cell middle = ground_ahead(scene.start.game.world(), *step.camera, 7);
    for_each_cell(middle - 2, middle + 2, [&](const Cell& cell) {
      if (glm::length(Point(cell - middle)) < 2.5) step.edits.push_back({cell, Block::air});
    });
    for (int y = -2; y <= 2; ++y) step.edits.push_back({middle + Cell(0, y, 0), Block::brick});
  }
  return scene;
}

/// The world of the aerial scene, so that the two projections can be compared.
Scene map_scene(Random& random) {
  Scene scene = aerial_scene(random);
  for (Step& step : scene.steps) step = {.camera = {}, .view = ViewDirection{step.camera->yaw, kIsometric.pitch}};
  return scene;
}

Scene glass_scene(Random& random) {
  World world = make_hills(random, kDefaultWorldSize);
  build_glass_walls(world);
  return circled(std::move(world), random, {kTrailRadius, 5, true, 10, 8});
}

struct Recipe {
  std::string_view name;
  int version;
  Scene (*make)(Random&);
};

constexpr std::array kRecipes{
    Recipe{"walk", 1, walk_scene},     Recipe{"forest", 1, forest_scene}, Recipe{"sea", 1, sea_scene},
    Recipe{"cave", 1, cave_scene},     Recipe{"aerial", 1, aerial_scene}, Recipe{"large", 1, large_scene},
    Recipe{"sponge", 1, sponge_scene}, Recipe{"crowd", 1, crowd_scene},   Recipe{"edit", 1, edit_scene},
    Recipe{"map", 1, map_scene},       Recipe{"glass", 1, glass_scene}};

const Recipe& recipe_for(std::string_view name) {
  for (const Recipe& recipe : kRecipes)
    if (same_ignoring_case(recipe.name, name)) return recipe;
  throw Error("there is no scene {}; choose from {}", in_quotes(name), fmt::join(built_in_scene_names(), ", "));
}

}  // namespace

std::vector<std::string> built_in_scene_names() {
  std::vector<std::string> names;
  names.reserve(kRecipes.size());
  for (const Recipe& recipe : kRecipes) names.emplace_back(recipe.name);
  return names;
}

ValueType<std::string> scene_name_type() {
  return {ValueKind::text, "NAME", "a scene's name",
          [](std::string_view name) { return std::string(recipe_for(name).name); },
          [](const std::string& name) { return name; }};
}

Scene built_in_scene(std::string_view name, Seed seed) {
  const Recipe& recipe = recipe_for(name);
  Random random(static_cast<std::uint64_t>(seed));
  Scene scene = recipe.make(random);
  scene.name = recipe.name;
  scene.version = recipe.version;
  return scene;
}

Scene built_in_scene(std::string_view name, const Shot& shot) {
  Scene scene = built_in_scene(name, shot.world.seed.value_or(WorldChoice::kDefaultSeed));
  if (shot.world.physics) scene.start.game.set_physics(*shot.world.physics);
  play_shot(shot, scene.start.game);
  return scene;
}

void for_each_scene(const SceneChoice& choice, const Shot& shot, const Notify& notify,
                    const std::function<void(const Scene&)>& visit, const TexturePack* pack) {
  if (choice.names.empty()) visit(scene_of_shot(shot, choice.path, notify, pack));
  for (const std::string& name : choice.names) visit(built_in_scene(name, shot));
}

}  // namespace softvox::bench
