// Every pixel of a frame in perspective equals the oracle's, on every instruction set.
#include "reference/comparison.h"

namespace softvox::reference {
namespace {

TEST_CASE("random worlds of every block shape, from inside") {
  const Look look = any_look();
  Random random(11);
  for (int round = 0; round < effort(); ++round)
    for (const WorldSize& size :
         {WorldSize(37, 21, 40), WorldSize(16, 16, 16), WorldSize(70, 9, 18), WorldSize(1, 2, 3)}) {
      Comparison comparison(test::random_world(random, size), look);
      for (int pose = 0; pose < 12; ++pose) comparison.check(random_pose(random, Point(0), size));
      for (int pose = 0; pose < 30; ++pose)
        comparison.check({aligned_pose(random, WorldSize(-1), size + 1)}, {.fov = pose % 2 == 0 ? 90.0 : 70.0}, 45, 45);
    }
}

TEST_CASE("large faces close up, which fill whole stamps and hide one another") {
  Random random(19);
  const WorldSize size(40, 24, 40);
  Comparison comparison(world_of_large_boxes(random, size), any_look());
  for (int pose = 0; pose < 6 * effort(); ++pose) {
    comparison.check({random_pose(random, Point(0), size)}, {.fov = pose % 2 == 0 ? 8.0 : 40.0}, 170, 70);
    comparison.check({aligned_pose(random, WorldSize(0), size)}, {.fov = 20}, 141, 65);
  }
}

TEST_CASE("a world from outside, near and far, through any lens") {
  Random random(12);
  const WorldSize size(83, 30, 70);
  Comparison comparison(test::random_world(random, size), any_look());
  for (int round = 0; round < effort(); ++round)
    for (const auto& [fov, distance] :
         {std::pair{70.0, 90.0}, {170.0, 50.0}, {120.0, 60.0}, {20.0, 300.0}, {1.0, 70.0}, {2.0, 1500.0}}) {
      const Pose aim = random_pose(random, Point(0), size);
      comparison.check({looking_at(aim.eye, aim.yaw, aim.pitch, distance)}, {.fov = fov}, 64, 40);
    }
}

TEST_CASE("far from the origin, where floats are coarse") {
  Random random(13);
  Comparison comparison(world_with_a_far_end(random), any_look());
  for (int pose = 0; pose < 10 * effort(); ++pose) {
    Pose aligned = aligned_pose(random, {8140, 0, 0}, {8160, 20, 24});
    aligned.yaw = 90;
    comparison.check(aligned);
  }
}

TEST_CASE("any size of frame, with any number of samples and any background") {
  Random random(14);
  Comparison comparison(test::random_world(random, {20, 12, 20}), any_look());
  const Pose pose = looking_at({10, 6, 10}, 30, 25, 22);
  for (const auto& [width, height] : {std::pair{1, 1}, {2, 3}, {31, 33}, {32, 32}, {33, 7}, {1, 70}, {517, 2}})
    for (const int samples : {1, 4, 16}) comparison.check({pose}, {.samples = samples}, width, height);
  comparison.check(pose, 16384, 1);
  comparison.check(pose, 1, 16384);
  comparison.check(pose, 400, 300);
  comparison.check({pose}, {.background = make_pixel(9, 99, 199)}, 50, 40);
  const Image cut_out = comparison.check({pose}, {.samples = 4, .background = 0}, 90, 50);
  CHECK(cut_out.at(0, 0) == 0);
  CHECK(alpha_of(cut_out.at(45, 25)) == 255);
}

TEST_CASE("inside a block, under water and under lava") {
  Random random(15);
  World world = test::random_world(random, {24, 20, 24});
  const Block around_eye = GENERATE(Block::stone, Block::leaves, Block::slab, Block::water, Block::lava);
  test::fill(world, {9, 8, 9}, {13, 11, 13}, around_eye);
  Comparison comparison(world, any_look());
  for (int pose = 0; pose < 4; ++pose) comparison.check(random_pose(random, {9, 8, 9}, {14, 11.9, 14}));
}

TEST_CASE("generated terrain with its sea, sky, zombies, particles, highlight and ghost") {
  const Game start = Game::generate(5, {96, 48, 80});
  GameState state = start.state();
  const Point feet = start.player().body.feet;
  for (std::size_t index = 0; index < 3; ++index)
    state.zombies.at(index).body = body_at_rest(feet + Point(static_cast<double>(index) - 1, 0.5, -2.5));
  Game game(start.world(), state);
  game.tick({.actions = {TurnTo{0, 50}, Press::use, Press::mode}});
  for (int tick = 0; tick < 3; ++tick) game.tick({.actions = {TurnTo{10, 35}}});
  REQUIRE_FALSE(game.particles().empty());

  Comparison comparison(game, any_look());
  comparison.check({.highlight = true, .tick_fraction = 0.4}, {}, 200, 120);
  comparison.check({feet + Point(0, 25, 0), 125, -20}, 120, 70);
  Random random(16);
  for (int pose = 0; pose < 10 * effort(); ++pose)
    comparison.check(random_pose(random, {-20, 15, -20}, {116, 60, 100}), 80, 50);

  // Through a long lens a tile sees little of the sky, and so may leave out the sun and the clouds.
  for (int pose = 0; pose < 8 * effort(); ++pose) {
    const double yaw = random.uniform(0, 360);
    comparison.check({Pose{feet + Point(0, 25, 0), yaw, random.uniform(-40, -5)}}, {.fov = 30}, 96, 96);
  }

  comparison.check_frame(orthographic(comparison.describe({.highlight = true}, {}, 120, 90), 14), 120, 90);
  for (int pose = 0; pose < 6 * effort(); ++pose) {
    const Pose far = random_pose(random, {-20, 15, -20}, {116, 60, 100});
    comparison.check_frame(orthographic(comparison.describe({far}, {}, 80, 50), 0.7), 80, 50);
    const Pose near = looking_at(feet + Point(0, 1, -2), 45.0 * random.below(8), 30.0 * random.below(4), 6);
    comparison.check_frame(orthographic(comparison.describe({near}, {}, 80, 50), 12), 80, 50);
  }
}

TEST_CASE("a heap of large quads around the eye, most of which hide each other") {
  Random random(19);
  Comparison comparison(test::random_world(random, {12, 12, 12}), any_look());
  const Pose pose = random_pose(random, Point(4), Point(8));
  const auto random_vector = [&](const Point& middle) {
    const glm::vec3 vector = middle + random_point(random, Point(-1), Point(1));
    return raster::Vec3{vector.x, vector.y, vector.z};
  };
  const Image& texture = comparison.scenery().pack().terrain;
  std::vector<raster::Quad> quads(600);
  for (raster::Quad& quad : quads) {
    quad = {random_vector(pose.eye), random_vector(Point(0)), random_vector(Point(0)),
            raster::Texture{texture.pixels.data(), texture.width, texture.height / 4, texture.width}};
    quad.blend = static_cast<raster::Blend>(std::max(random.below(8) - 5, 0));
    quad.two_sided = random.below(2) == 0;
  }
  raster::Frame frame = comparison.describe({pose}, {}, 70, 40);
  frame.quads = quads;
  comparison.check_frame(frame, 70, 40);
  comparison.check_frame(orthographic(frame, 40), 70, 40);
}

TEST_CASE("a world's own colours, and a pack of another size") {
  Random random(17);
  World world = test::random_world(random, {20, 12, 20});
  Environment environment;
  environment.sky = make_pixel(30, 0, 60);
  environment.fog = make_pixel(90, 40, 40);
  environment.sunlight = make_pixel(250, 180, 120);
  environment.shadow = make_pixel(40, 60, 130);
  environment.surroundings = GENERATE(Surroundings::sky, Surroundings::backdrop);
  world.set_environment(environment);
  auto pack = std::make_shared<TexturePack>(*built_in_texture_pack());
  const int side = GENERATE(8, 64) * 16;
  pack->terrain = Image(side, side);
  for (Pixel& texel : pack->terrain.pixels) texel = static_cast<Pixel>(random.bits());
  Comparison comparison(Game(world, Spawn{}), any_look(), pack);
  for (int pose = 0; pose < 6; ++pose) comparison.check(random_pose(random, Point(-3), {23, 15, 23}));
}

TEST_CASE("a sealed room shows no background from any pose") {
  World world({40, 22, 21});
  test::fill(world, Cell(0), world.size() - 1, Block::stone);
  test::fill(world, Cell(1), world.size() - 2, Block::air);
  Random random(18);
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) {
    if (world.at(cell) == Block::stone && random.below(4) == 0) world.set(cell, Block::brick);  // Makes T-junctions.
  });
  const Game game(world, Spawn{});
  Scenery scenery(world, built_in_texture_pack(), any_look());
  scenery.update(world);
  GameDrawer drawer;
  Image image(131, 97);
  for (int round = 0; round < 600 * effort(); ++round) {
    // Clamping puts many eyes exactly on a wall, an edge or a corner.
    Pose pose = round % 2 == 0 ? random_pose(random, Point(-8), world.size() + 8)
                               : aligned_pose(random, WorldSize(-8), world.size() + 8);
    pose.eye = glm::clamp(pose.eye, Point(1), Point(world.size() - 1));
    drawer.draw(game, {pose}, scenery, {.fov = round % 3 == 0 ? 150.0 : 90.0, .background = 0}, target_of(image));
    CAPTURE(round);
    REQUIRE(std::count(image.pixels.begin(), image.pixels.end(), 0) == 0);
  }
}

}  // namespace
}  // namespace softvox::reference
