// Small worlds and games for tests of the simulation.
#pragma once

#include <utility>
#include <vector>

#include "game/game.h"

namespace softvox::test {

inline void fill(World& world, const Cell& first, const Cell& last, Block block) {
  for_each_cell(first, last, [&](const Cell& cell) { world.set(cell, block); });
}

/// One layer of `ground`, whose top is at y = 1.
inline World flat_world(const WorldSize& size = {32, 16, 32}, Block ground = Block::stone, BlockTable kinds = {}) {
  World world(size, std::move(kinds));
  fill(world, Cell(0), {size.x - 1, 0, size.z - 1}, ground);
  return world;
}

inline int count_of(const World& world, Block block) {
  int count = 0;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) { count += world.at(cell) == block ? 1 : 0; });
  return count;
}

inline bool same_blocks(const World& a, const World& b) {
  bool same = a.size() == b.size();
  for_each_cell(Cell(0), a.size() - 1, [&](const Cell& cell) { same = same && a.at(cell) == b.at(cell); });
  return same;
}

inline bool same_game(const Game& a, const Game& b) {
  return a.state() == b.state() && same_blocks(a.world(), b.world());
}

inline void run(Game& game, int ticks, const Keys& held = {}) {
  for (int tick = 0; tick < ticks; ++tick) game.tick({held});
}

/// One tick with no keys held.
inline void act(Game& game, std::vector<Action> actions) { game.tick({{}, std::move(actions)}); }

/// A game after one tick, by when a player who starts on the ground stands on it.
inline Game game_at(World world, const Point& feet, double yaw = 0, double pitch = 0) {
  Game game(std::move(world), Spawn{feet, yaw, pitch});
  game.tick();
  return game;
}

/// A small world crowded with blocks that have rules, and with boxes of odd sizes as id 66.
inline World cluttered_world(Random& random) {
  BlockKind post = cube_kind("post", 1, 1, 1);
  post.box = {Point(5, 3, 1) / 16.0, Point(11, 13, 7) / 16.0};
  BlockTable kinds;
  kinds.define(Block{66}, post);
  World world = flat_world({12, 10, 12}, Block::grass, kinds);
  const std::vector blocks{Block::stone,  Block::dirt,   Block::slab, Block::slab, Block::sand,
                           Block::gravel, Block::water,  Block::lava, Block::ice,  Block::rope,
                           Block::bush,   Block::sponge, Block{66}};
  for_each_cell({0, 1, 0}, world.size() - 1, [&](const Cell& cell) {
    if (random.below(7) == 0) world.set(cell, blocks[random.below(static_cast<int>(blocks.size()))]);
  });
  return world;
}

/// What a restless player of cluttered_world() might do in a tick.
inline Input random_input(Random& random) {
  Input input;
  for (bool* key : {&input.held.forward, &input.held.left, &input.held.right, &input.held.jump, &input.held.down})
    *key = random.below(2) == 0;
  const auto sometimes = [&](int one_in, const Action& action) {
    if (random.below(one_in) == 0) input.actions.push_back(action);
  };
  // The order of a braced list is fixed, unlike that of arguments.
  sometimes(30, GoTo{{random.uniform(0, 12), random.uniform(-1, 10), random.uniform(0, 12)}});
  sometimes(4, TurnTo{random.uniform(-360, 360), random.uniform(-100, 100)});
  sometimes(6, Select{random.below(2) == 0 ? Block::sand : static_cast<Block>(random.between(1, 13))});
  sometimes(2, Press::use);
  sometimes(10, Press::mode);
  sometimes(40, Press::fly);
  sometimes(15, Press::zombie);
  sometimes(100, Press::respawn);
  return input;
}

}  // namespace softvox::test
