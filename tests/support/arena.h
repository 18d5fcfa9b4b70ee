// Small worlds and games for tests of the simulation.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/error.h"
#include "game/game.h"
#include "game/replay.h"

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

/// Plays the text of a replay. An action that the game refuses throws an Error.
inline void play(Game& game, const std::string& replay) {
  play_replay(parse_replay(replay, "test"), game, [](const std::string& line) { throw Error("{}", line); });
}

/// Plays one tick with these inputs, and returns why the game refused one, or an empty string.
inline std::string refusal_of(Game& game, const std::string& inputs) {
  for (const Reply& reply : game.tick(parse_replay("1 " + inputs, "test").lines.at(0).input).replies)
    if (reply.is_error) return reply.text;
  return {};
}

inline World as_model(World world) {
  Environment environment;
  environment.surroundings = Surroundings::backdrop;
  world.set_environment(environment);
  return world;
}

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

/// What a restless player of cluttered_world() might do in a tick, with the inputs of replay format 1.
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

/// The same, with every kind of input and command.
inline Input random_builder_input(Random& random) {
  Input input = random_input(random);
  input.held.fast = random.below(2) == 0;
  const auto sometimes = [&](int one_in, const Action& action) {
    if (random.below(one_in) == 0) input.actions.push_back(action);
  };
  const auto cell = [&] { return Cell{random.between(-2, 12), random.between(-2, 10), random.between(-2, 12)}; };
  const auto box = [&] {
    const Cell first = cell();
    return CellBox{first, first + Cell{random.below(5), random.below(3), random.below(5)}};
  };
  const auto block = [&] {
    constexpr std::array kBlocks{Block::air,         Block::air,  Block::grass,      Block::bush, Block::water,
                                 Block::still_water, Block::lava, Block::still_lava, Block::sand, Block::sponge,
                                 Block::slab,        Block::tnt,  Block::tnt,        Block::fire};
    return kBlocks[random.below(kBlocks.size())];
  };
  const auto name = [&] { return std::to_string(id_of(block())); };
  if (const Block held = block(); held != Block::air) sometimes(4, Select{held});
  sometimes(20, FillSlot{random.below(kHotbarSlots), static_cast<Block>(random.between(1, 66))});
  sometimes(20, SelectSlot{random.below(kHotbarSlots)});
  sometimes(3, Press::place_block);
  sometimes(6, Press::break_block);
  sometimes(2, Press::ignite);
  sometimes(6, Press::undo);
  sometimes(6, Press::redo);
  sometimes(30, SetPhysics{random.below(4) > 0});
  sometimes(30, SetNoclip{random.below(2) > 0});
  sometimes(8, Fill{box(), name(), static_cast<FillShape>(random.below(3))});
  sometimes(20, Replace{box(), name(), name()});
  sometimes(30, Copy{box()});
  sometimes(20, Paste{cell(), random.below(4)});
  sometimes(30, Paste{});
  sometimes(30, Mark{});
  sometimes(60, Extend{static_cast<Extend::Side>(random.below(3)), random.between(-1, 3)});
  sometimes(60, Fill{});
  sometimes(60, Teleport{Point(cell())});
  sometimes(60, SetSpawn{});
  sometimes(60, SetReach{random.uniform(1, 12)});
  return input;
}

}  // namespace softvox::test
