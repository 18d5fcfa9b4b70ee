#include <cmath>

#include "support/arena.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

Game grown(const World& world, int ticks) {
  Game game(world, Spawn{{0.5, 1, 0.5}});
  run(game, ticks);
  return game;
}

TEST_CASE("the default world has 10,485.76 random ticks a tick") {
  constexpr int kChunks = 16 * 4 * 16;
  int total = 0;
  for (Tick tick = 0; tick < 25; ++tick) {
    int visits = 0;
    for (int chunk = 0; chunk < kChunks; ++chunk) visits += visits_in_chunk(tick, chunk);
    CHECK((visits == 10485 || visits == 10486));
    total += visits;
  }
  CHECK(total == 262144);
}

TEST_CASE("unlit grass turns to dirt, each cell being visited every 20 seconds") {
  World world = flat_world({100, 3, 100}, Block::grass);
  fill(world, {0, 2, 0}, {99, 2, 99}, Block::stone);
  const Game game = grown(world, 20 * kTicksPerSecond);
  CHECK(count_of(game.world(), Block::grass) / 1e4 == Approx(std::exp(-1)).margin(0.02));
  CHECK(count_of(game.world(), Block::grass) + count_of(game.world(), Block::dirt) == 10000);
}

TEST_CASE("lit grass spreads to lit dirt 1 across, from 3 below to 1 above") {
  const auto spreads_to = [](const Cell& offset, Block cover = Block::glass) {
    World world({32, 32, 32});
    const Cell grass(15, 17, 16);
    world.set(grass, Block::grass);
    world.set(grass + offset, Block::dirt);
    world.set(grass + offset + Cell(0, 3, 0), cover);
    return count_of(grown(world, 40000).world(), Block::grass) == 2;
  };
  CHECK(spreads_to({1, -3, -1}));
  CHECK(spreads_to({-1, 1, 1}));
  CHECK_FALSE(spreads_to({1, -4, 0}));
  CHECK_FALSE(spreads_to({1, 2, 0}));
  CHECK_FALSE(spreads_to({0, 0, 2}));
  CHECK_FALSE(spreads_to({1, 0, 0}, Block::stone));
}

TEST_CASE("a visit to grass makes 4 tries among 45 cells") {
  World world = flat_world({96, 2, 96}, Block::dirt);
  for_each_cell(Cell(0), {31, 0, 31}, [&](const Cell& at) { world.set(at * 3 + Cell(1, 0, 1), Block::grass); });
  const BlockRoles roles(world.kinds());
  Growth growth;
  Random random(1);
  std::size_t changes = 0;
  for (Tick tick = 0; tick < 4000; ++tick) changes += growth.changes(world, roles, tick, random.bits()).size();
  CHECK(changes == Approx(1024 * 10 * 4 * 8 / 45.0).epsilon(0.04));
}

TEST_CASE("a bush vanishes unless it is lit and on dirt or grass") {
  World world = flat_world({8, 8, 8});
  world.set({1, 0, 1}, Block::dirt);
  world.set({3, 0, 3}, Block::grass);
  world.set({5, 0, 5}, Block::dirt);
  world.set({5, 4, 5}, Block::stone);
  for (const int at : {1, 3, 5, 7}) world.set({at, 1, at}, Block::bush);
  const Game game = grown(world, 6000);
  CHECK(game.world().at({1, 1, 1}) == Block::bush);
  CHECK(game.world().at({3, 1, 3}) == Block::bush);
  CHECK(count_of(game.world(), Block::bush) == 2);
}

TEST_CASE("a chunk at rest wakes for dirt that appears in the chunk below") {
  World world({16, 32, 16});
  for (int x = 0; x < 16; x += 2) fill(world, {x, 16, 0}, {x, 16, 15}, Block::grass);
  const BlockRoles roles(world.kinds());
  Growth rested;
  for (int x = 1; x < 16; x += 2) fill(world, {x, 13, 0}, {x, 13, 15}, Block::stone);
  CHECK(rested.changes(world, roles, 0, 0).empty());
  for (int x = 1; x < 16; x += 2) fill(world, {x, 13, 0}, {x, 13, 15}, Block::dirt);
  std::size_t total = 0;
  for (Tick tick = 1; tick < 300; ++tick) {
    const std::vector<BlockChange> changes = rested.changes(world, roles, tick, tick * 977);
    REQUIRE(changes == Growth().changes(world, roles, tick, tick * 977));
    total += changes.size();
  }
  CHECK(total > 10);
}

}  // namespace
}  // namespace softvox::test
