#include "world/terrain.h"

#include <algorithm>
#include <map>

#include "support/arena.h"
#include "support/catch.h"
#include "world/noise.h"
#include "world/spawn.h"

namespace softvox {
namespace {

int leaking_liquids(const World& world) {
  int leaks = 0;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) {
    const Liquid liquid = world.kind_at(cell).liquid;
    if (liquid == Liquid::none) return;
    for (const Face face : kFaces) {
      const Cell next = cell + normal_of(face);
      const BlockKind& kind = world.kind_at(next);
      if (face != Face::plus_y && world.contains(next) && !kind.solid && kind.liquid != liquid) ++leaks;
    }
  });
  return leaks;
}

TEST_CASE("the noise of a plot is exactly that of each of its columns") {
  Random random(4);
  const Noise noise(random);
  for (const Cell& first : {Cell(-1, 0, -1), Cell(8175, 0, 303)})
    for (const double width : {5.0, 92.0})
      CHECK(noise.fractal(first, width, 4) ==
            plot_of([&](int x, int z) { return noise.fractal((first.x + x) / width, (first.z + z) / width, 4); }));
}

TEST_CASE("a seed always gives the same world, and another seed another") {
  const WorldSize size(50, 40, 45);
  const Terrain terrain = GENERATE(Terrain::island, Terrain::highlands);
  CHECK(test::same_blocks(generate_terrain(7, size, terrain), generate_terrain(7, size, terrain)));
  CHECK_FALSE(test::same_blocks(generate_terrain(7, size, terrain), generate_terrain(8, size, terrain)));
}

TEST_CASE("terrain has all its parts, and no liquid starts next to open air") {
  const World world = generate_terrain(1, {160, 64, 144});
  std::map<Block, int> counts;
  int cave_cells = 0;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) {
    const Block block = world.at(cell);
    if (block != Block::air && block != Block::stone) ++counts[block];
    if (block == Block::air && !world.is_lit(cell)) ++cave_cells;
  });
  for (const Block block :
       {Block::grass, Block::dirt, Block::sand, Block::gravel, Block::still_water, Block::still_lava, Block::coal_ore,
        Block::iron_ore, Block::gold_ore, Block::log, Block::leaves, Block::bush, Block::rose, Block::dandelion}) {
    INFO(world.kinds()[block].name);
    CHECK(counts[block] > 0);
  }
  CHECK(cave_cells > 5000);
  CHECK(leaking_liquids(world) == 0);
}

TEST_CASE("highlands have mountains, water and several landscapes, and are at rest") {
  for (Seed seed = 1; seed <= 3; ++seed) {
    INFO("seed " << seed);
    Game game = Game::generate(seed, kDefaultWorldSize, Terrain::highlands);
    const World world = game.world();
    std::map<Block, int> tops;
    int peak = 0;
    for_each_cell(Cell(0), {world.size().x - 1, 0, world.size().z - 1}, [&](Cell top) {
      top.y = world.column_light(top.x, top.z).canopy;
      peak = std::max(peak, top.y);
      ++tops[world.at(top)];
    });
    for (const Block block : {Block::grass, Block::leaves, Block::snow, Block::stone, Block::sand, Block::still_water})
      CHECK(tops[block] > 300);
    CHECK(peak > world.environment().sea_level + 32);
    CHECK(world.at(cell_at(game.player().body.feet) - Cell(0, 1, 0)) == Block::grass);
    if (seed > 1) continue;
    CHECK(leaking_liquids(world) == 0);
    test::run(game, 400);
    CHECK(test::same_blocks(game.world(), world));
  }
}

TEST_CASE("a flat world is grass on dirt on stone on bedrock, just above the sea") {
  const World world = generate_terrain(1, {20, 16, 20}, Terrain::flat);
  CHECK(world.environment().sea_level == 7);
  for (const auto& [block, layers] :
       {std::pair{Block::bedrock, 1}, {Block::stone, 3}, {Block::dirt, 3}, {Block::grass, 1}})
    CHECK(test::count_of(world, block) == 400 * layers);
}

// Replays of generated worlds depend on this. If it must change, so must kRenderVersion.
TEST_CASE("highlands have the same blocks with every compiler and processor") {
  const World world = generate_terrain(5, {150, 80, 130}, Terrain::highlands);
  std::uint64_t digest = 0;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) { digest = digest * 31 + id_of(world.at(cell)); });
  CHECK(digest == 0x111D521E13D3C5F4);
}

TEST_CASE("terrain of any size is sound") {
  Random random(6);
  const Terrain terrain = GENERATE(Terrain::island, Terrain::flat, Terrain::highlands);
  for (const WorldSize& size : {WorldSize(1), WorldSize(1, 64, 1), WorldSize(70, 1, 70), WorldSize(70, 2, 3),
                                WorldSize(75, 7, 66), WorldSize(33, 200, 41), WorldSize(90, 16, 90)}) {
    const World world = generate_terrain(static_cast<Seed>(random.bits()), size, terrain);
    CHECK(leaking_liquids(world) == 0);
    const Cell feet = cell_at(find_spawn(world).feet);
    CHECK(world.contains({feet.x, 0, feet.z}));
    CHECK_FALSE(world.kind_at(feet).solid);
  }
}

TEST_CASE("the player spawns standing on dry land") {
  for (Seed seed = 1; seed <= 6; ++seed) {
    const World world = generate_terrain(seed, {96, 64, 96});
    const Cell feet = cell_at(find_spawn(world).feet);
    CHECK(world.kind_at(feet - Cell(0, 1, 0)).is_opaque_cube());
    CHECK(world.kind_at(feet).liquid == Liquid::none);
    CHECK(world.is_lit(feet));
  }
}

TEST_CASE("a tree stands on dirt, with a trunk of 4 to 6 under its crown") {
  const World world = generate_terrain(2, {128, 64, 128});
  const Cell up(0, 1, 0);
  int trees = 0;
  for_each_cell({0, 30, 0}, world.size() - 1, [&](const Cell& root) {
    if (world.at(root) != Block::log || world.at(root - up) == Block::log) return;
    ++trees;
    int height = 0;
    while (world.at(root + up * height) == Block::log) ++height;
    CHECK(world.at(root - up) == Block::dirt);
    CHECK((height >= 4 && height <= 6));
    CHECK(world.at(root + up * height) == Block::leaves);
    CHECK(world.at(root + Cell(2, height - 3, 1)) != Block::air);
  });
  CHECK(trees > 10);
}

}  // namespace
}  // namespace softvox
