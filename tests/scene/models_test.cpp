#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "formats/texture_pack/texture_pack_file.h"
#include "scene/debris_model.h"
#include "scene/figure_model.h"
#include "scene/highlight.h"
#include "shot/game_drawer.h"
#include "support/arena.h"
#include "support/catch.h"
#include "support/golden.h"

namespace softvox::test {
namespace {

using Quads = std::vector<raster::Quad>;

constexpr double kTexelOfSkin = 7.0 / 120;

/// With tiles of 32 texels and a skin of twice the usual size.
TexturePack blank_pack() {
  TexturePack pack = *built_in_texture_pack();
  pack.terrain = Image(512, 512);
  pack.skin = Image(128, 64);
  return pack;
}

Point widened(const raster::Vec3& vector) { return {vector.x, vector.y, vector.z}; }
bool is_near(const raster::Vec3& vector, const Point& point) { return glm::distance(widened(vector), point) < 1e-5; }

glm::ivec2 texel_in(const Image& image, const raster::Quad& quad) {
  const auto index = static_cast<int>(quad.texture.texels - image.pixels.data());
  return {index % image.width, index / image.width};
}

/// A zombie at (8, 1, 8) whose animation is at `time` when the tick fraction is 1.
Game game_with_zombie(double heading, double time, const World& world = flat_world()) {
  GameState state;
  state.zombies.push_back({body_at_rest({8, 1, 8}), heading, heading, 0, time});
  return {world, state};
}

Quads zombie_quads(const Game& game, const TexturePack& pack, const Pose& view, double tan_half_width = 1e6) {
  Quads quads;
  GameDrawer drawer;
  const WorldView seen = drawer.view_of(game, {view});
  FigureModels().build(quads, seen, pack, {seen, tan_half_width});
  return quads;
}

/// The first quad whose texture starts at a texel of the 64 by 32 skin.
raster::Quad skin_quad(const Quads& quads, const TexturePack& pack, const glm::ivec2& texel) {
  const auto found = std::find_if(quads.begin(), quads.end(),
                                  [&](const raster::Quad& quad) { return texel_in(pack.skin, quad) == texel * 2; });
  REQUIRE(found != quads.end());
  return *found;
}

TEST_CASE("a zombie is left out only if no corner of it is within the view's width") {
  const TexturePack& pack = *built_in_texture_pack();
  Random random(3);
  int left_out = 0;
  for (int round = 0; round < 300; ++round) {
    const Game game = game_with_zombie(round, round * 0.37);
    const Pose view{{round % 16, 2, 14}, random.uniform(-100, 100), round % 120 - 60.0};
    constexpr double kTanHalfWidth = 0.5;
    if (!zombie_quads(game, pack, view, kTanHalfWidth).empty()) continue;
    ++left_out;
    for (const raster::Quad& quad : zombie_quads(game, pack, view)) {
      if (quad.texture.width == 1) continue;  // An empty one.
      const Point offset = Point(quad.corner.x, quad.corner.y, quad.corner.z) - view.eye;
      REQUIRE(std::abs(glm::dot(offset, Pose{.yaw = view.yaw + 90}.forward())) >
              kTanHalfWidth * glm::dot(offset, view.forward()));
    }
  }
  CHECK(left_out > 30);
}

TEST_CASE("a zombie's face is upright, unmirrored and towards its heading") {
  const TexturePack pack = blank_pack();
  const Quads quads = zombie_quads(game_with_zombie(std::numbers::pi / 2, 0), pack, {{14, 2, 8}, -90, 0});
  const raster::Quad face = skin_quad(quads, pack, {8, 8});
  CHECK(is_near(face.corner, Point(8, 1, 8) + kTexelOfSkin * Point(4, 31, 4)));
  CHECK(is_near(face.across, kTexelOfSkin * Point(0, 0, -8)));
  CHECK(is_near(face.down, kTexelOfSkin * Point(0, -8, 0)));
  CHECK(face.texture.width == 16);
  CHECK(quads.size() <= 18);
}

TEST_CASE("a zombie bounces, and its limbs turn about x and then z") {
  constexpr double kTime = 0.7;
  const double stride = std::sin(0.6662 * kTime);
  const TexturePack pack = blank_pack();
  const Quads quads = zombie_quads(game_with_zombie(0, kTime), pack, {{8, 9, 14}, 0, 45});
  CHECK(skin_quad(quads, pack, {20, 20}).corner.y == Approx(1 + kTexelOfSkin * (23 + 5 * stride)));

  const auto limb = [](double x, double z) {
    return 12 * kTexelOfSkin * Point(-std::cos(x) * std::sin(z), -std::cos(x) * std::cos(z), -std::sin(x));
  };
  CHECK(is_near(skin_quad(quads, pack, {4, 20}).down, limb(1.4 * stride, 0)));
  CHECK(is_near(skin_quad(quads, pack, {44, 20}).down, limb(-2 * stride, std::sin(0.2312 * kTime) + 1)));
}

TEST_CASE("a zombie's faces meet exactly, far from the origin too") {
  GameState state;
  state.zombies.push_back({body_at_rest({8000.3, 1, 8000.3}), 0.1, 0.1, 0, 0.2});
  const TexturePack pack = blank_pack();
  const Quads quads = zombie_quads(Game(flat_world(), state), pack, {{8006, 2, 8006}, -45, 0});
  const raster::Quad face = skin_quad(quads, pack, {8, 8});
  CHECK(widened(face.corner) + widened(face.across) == widened(skin_quad(quads, pack, {16, 8}).corner));
}

TEST_CASE("a zombie takes the light at its feet, and is left out behind the eye") {
  const TexturePack pack = blank_pack();
  World roofed = flat_world();
  roofed.set({8, 9, 8}, Block::stone);
  const Pose view{{8, 2, 14}, 0, 0};
  CHECK(zombie_quads(game_with_zombie(0, 0), pack, view).at(0).exposure == raster::Exposure::sun);
  CHECK(zombie_quads(game_with_zombie(0, 0, roofed), pack, view).at(0).exposure == raster::Exposure::shadow);
  CHECK(zombie_quads(game_with_zombie(0, 0), pack, {view.eye, 180, 0}).empty());
}

TEST_CASE("a particle faces the screen and shows a quarter of its block's side, or its colour") {
  BlockKind textured = cube_kind("textured", 0, 17, 0);
  BlockKind painted = textured;
  painted.colour = make_pixel(9, 8, 7);
  BlockTable kinds;
  kinds.define(Block{70}, textured);
  kinds.define(Block{71}, painted);
  GameState state;
  for (const Block block : {Block{70}, Block{71}})
    state.particles.push_back({{6, 3, 4}, {4, 3, 4}, Point(0), 0.1, {0.5, 0.749}, block, 1});
  const TexturePack pack = blank_pack();
  Quads quads;
  const Game game(World({8, 8, 8}, kinds), state);
  GameDrawer drawer;
  const WorldView behind = drawer.view_of(game, {Pose{{0, 3, 4}, -90, 0}, false, 0.5});
  DebrisModels().add(quads, behind, pack, {behind, 1});
  CHECK(quads.empty());
  const WorldView ahead = drawer.view_of(game, {Pose{{0, 3, 4}, 90, 0}, false, 0.5});
  DebrisModels().add(quads, ahead, pack, {ahead, 1});

  REQUIRE(quads.size() == 2);
  CHECK(is_near(quads[0].corner, {5, 3.1, 3.9}));
  CHECK(is_near(quads[0].across, {0, 0, 0.2}));
  CHECK(texel_in(pack.terrain, quads[0]) == glm::ivec2(32 + 16, 32 + 23));
  CHECK(quads[0].texture.width == 8);
  CHECK(quads[0].brightness == 0.8F);
  CHECK(quads[1].tint == painted.colour);
  CHECK(*quads[1].texture.texels == raster::kWhite);
}

Quads highlight_quads(const Game& game, const TexturePack& pack, raster::Blend blend) {
  Quads quads;
  add_highlight(quads, GameDrawer().view_of(game, {.highlight = true}), pack, 0.003);
  std::erase_if(quads, [&](const raster::Quad& quad) { return quad.blend != blend; });
  return quads;
}

TEST_CASE("the wireframe is about 2 pixels wide, near or far") {
  const TexturePack pack = blank_pack();
  for (const double x : {6.5, 9.0, 10.7}) {
    World world = flat_world();
    world.set({11, 2, 8}, Block::stone);
    const Game game = game_at(world, {x, 1, 8.4}, 93, 2);
    const Quads wires = highlight_quads(game, pack, raster::Blend::opaque);
    CHECK(wires.size() >= 12);
    for (const raster::Quad& wire : wires) {
      const double depth = glm::dot(widened(wire.corner) - game.eye().eye, game.eye().forward());
      CHECK(glm::length(widened(wire.down)) / depth / 0.003 == Approx(2).margin(0.2));
    }
  }
  CHECK(highlight_quads(game_at(flat_world(), {8, 1, 8}), pack, raster::Blend::opaque).empty());
}

TEST_CASE("the ghost has the selected block's shape, pulses, and shows only where placing is allowed") {
  const TexturePack pack = blank_pack();
  Game game = game_at(flat_world(), {8.5, 1, 8.5}, 0, 45);
  const auto ghost = [&] { return highlight_quads(game, pack, raster::Blend::translucent); };
  CHECK(ghost().empty());

  act(game, {Press::mode, Select{Block::slab}});
  const Quads slab = ghost();
  REQUIRE(slab.size() == 2);
  CHECK(is_near(slab[1].corner, {8, 1.5, 7}));
  CHECK(is_near(slab[1].down, {0, -0.5, 0}));
  CHECK(texel_in(pack.terrain, slab[1]) == glm::ivec2(5 * 32, 16));

  act(game, {Select{Block::bush}});
  CHECK(glm::length(widened(ghost().at(1).across)) == Approx(1).margin(0.002));
  CHECK(ghost().at(0).tint != slab[0].tint);

  act(game, {TurnTo{0, 90}});
  CHECK(ghost().empty());
}

Image picture_of(const WorldView& view, const glm::ivec2& size = {160, 90}) {
  Scenery scenery(view.world, built_in_texture_pack(), Look::classic);
  scenery.update(view.world);
  Image image(size.x, size.y);
  FrameDrawer().draw(view, scenery, {}, target_of(image));
  return image;
}

/// Which pixels differ between two pictures.
std::vector<bool> changed_pixels(const Image& before, const Image& after) {
  std::vector<bool> changed(before.pixels.size());
  std::transform(before.pixels.begin(), before.pixels.end(), after.pixels.begin(), changed.begin(),
                 std::not_equal_to());
  return changed;
}

TEST_CASE("the held block and a selection show in the same pixels when the eye is against a wall") {
  const World open({16, 16, 16});
  World walled = open;
  fill(walled, {0, 0, 11}, {15, 15, 11}, Block::obsidian);
  const Pose camera{{8, 8, 12.3}, 0, 0};
  const bool shows_selection = GENERATE(false, true);
  const auto shown_in = [&](const World& world) {
    WorldView view{world, camera};
    const Image without = picture_of(view);
    if (shows_selection)
      view.selection = {Point(6, 6, 1), Point(9, 10, 5)};
    else
      view.held = {Block::brick, 0.3};
    return changed_pixels(without, picture_of(view));
  };
  const std::vector<bool> expected = shown_in(open);
  const std::vector<bool> shown = shown_in(walled);
  const auto count = std::count(expected.begin(), expected.end(), true);
  CHECK(count > 300);
  CHECK(std::inner_product(shown.begin(), shown.end(), expected.begin(), 0, std::plus(), std::not_equal_to()) <
        count / 20);
}

TEST_CASE("a player stands on the ground with straight legs, and looks down with the head alone") {
  const TexturePack& pack = *built_in_texture_pack();
  const World world = flat_world();
  const std::array figures{Figure{{8, 1, 8}, 0, 1.3, PlayerStance{.head_pitch = 90}}};
  Quads quads;
  const WorldView view{world, {{8, 0.5, 14}, 0, 0}, 0, figures};
  FigureModels().build(quads, view, pack, {view, 1});
  const auto part = [&](const glm::ivec2& texel) {
    const auto found = std::ranges::find(quads, &pack.player_skin.at(texel.x, texel.y),
                                         [](const raster::Quad& quad) { return quad.texture.texels; });
    REQUIRE(found != quads.end());
    return *found;
  };
  CHECK(part({4, 20}).corner.y + part({4, 20}).down.y == Approx(1));
  CHECK(is_near(part({8, 8}).down, kTexelOfSkin * Point(0, 0, -8)));
}

TEST_CASE("golden of what a player sees of themselves") {
  World world = flat_world();
  fill(world, {4, 1, 4}, {6, 2, 6}, Block::sand);
  const std::array figures{Figure{{9, 1, 9}, 0.4, 1.3, PlayerStance{15, 1}}};
  const WorldView view{.world = world,
                       .camera = {{8.5, 3, 12.5}, -10, 16},
                       .figures = figures,
                       .selection = Box{{5, 0, 3}, {8, 4, 6}},
                       .held = HeldBlock{Block::grass}};
  check_golden("scene/player.png", picture_of(view, {320, 180}));
}

}  // namespace
}  // namespace softvox::test
