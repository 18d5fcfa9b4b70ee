#include "game/game.h"

#include <algorithm>
#include <utility>

#include "game/block_physics.h"

namespace softvox {
namespace {

constexpr int kFirstZombies = 10;

GameState starting_state(const World& world, const Spawn& spawn, Seed seed) {
  GameState state;
  // One step of mixing, so that the game does not repeat the draws that shaped its terrain.
  state.random = Random(Random(static_cast<std::uint64_t>(seed)).bits());
  state.spawn = spawn;
  Body& body = state.player.body = body_at_rest(room_for_body(world, spawn.feet));
  const Slide drop = Collider(world).slide(kBodyShape, body.feet, {0, -1, 0});
  body.on_ground = drop.position == body.feet;
  state.player.yaw = spawn.yaw;
  state.player.pitch = std::clamp(spawn.pitch, -kMaxPitch, kMaxPitch);
  return state;
}

void make_room(const World& world, Body& body) {
  const Point feet = room_for_body(world, body.feet);
  if (feet != body.feet) body = body_at_rest(feet);
}

void make_room_for_all(const World& world, GameState& state) {
  if (!state.player.flying) make_room(world, state.player.body);
  for (Zombie& zombie : state.zombies) make_room(world, zombie.body);
}

}  // namespace

Game::Game(World world, const Spawn& spawn, Seed seed)
    : world_(std::move(world)), state_(starting_state(world_, spawn, seed)), roles_(world_.kinds()) {}

Game::Game(World world, GameState state) : world_(std::move(world)), state_(std::move(state)), roles_(world_.kinds()) {
  make_room_for_all(world_, state_);
}

Game Game::generate(Seed seed, const WorldSize& size) {
  World world = generate_terrain(seed, size);
  GameState state = starting_state(world, find_spawn(world), seed);
  state.zombies = scatter_zombies(world, kFirstZombies, state.random);
  return {std::move(world), std::move(state)};
}

void Game::tick(const Input& input) {
  for (const Action& action : input.actions) std::visit([this](const auto& which) { act(which); }, action);

  tick_blocks();
  Collider collider(world_);
  move_particles(state_.particles, collider);
  move_zombies(state_.zombies, state_.random, collider);
  if (!player().flying && player().body.feet.y < kVoidLevel) act(Press::respawn);
  move_player(state_.player, input.held, collider);
  ++state_.tick;
}

void Game::fill(const Cell& first, const Cell& last, Block block) {
  bool crowded = false;
  for_each_cell(first, last, [&](const Cell& cell) {
    if (world_.set(cell, block)) crowded = crowded || state_.has_body_in(cell);
  });
  if (crowded) make_room_for_all(world_, state_);
}

Pose Game::eye(double tick_fraction) const {
  return {player().body.feet_at(tick_fraction) + Point(0, kEyeHeight, 0), player().yaw, player().pitch};
}

std::optional<Pick> Game::target(const Pose& view) const {
  return pick_block(world_, view.eye, view.forward(), kReach);
}

std::optional<Placement> Game::placement(const Pose& view) const {
  const std::optional<Pick> pick = target(view);
  if (!pick) return std::nullopt;
  const Cell cell = pick->beyond();
  // A ray can pass over a slab to the block behind it, and must not replace that slab.
  const BlockKind& there = world_.kind_at(cell);
  const bool vacant = there.shape == Shape::empty || there.liquid != Liquid::none;
  return Placement{cell, world_.contains(cell) && vacant && !state_.has_body_in(cell)};
}

void Game::act(const GoTo& action) {
  state_.player.body = body_at_rest(glm::clamp(action.feet, -kMaxFeetCoordinate, kMaxFeetCoordinate));
  if (!player().flying) make_room(world_, state_.player.body);
}

void Game::act(const TurnTo& action) {
  state_.player.yaw = action.yaw;
  state_.player.pitch = std::clamp(action.pitch, -kMaxPitch, kMaxPitch);
}

void Game::act(const Select& action) {
  if (can_select(action.block)) state_.player.selected = action.block;
}

void Game::act(Press action) {
  switch (action) {
    case Press::use:
      use();
      break;
    case Press::mode:
      state_.player.mode = player().mode == EditMode::destroy ? EditMode::place : EditMode::destroy;
      break;
    case Press::fly:
      state_.player.flying = !player().flying;
      act(GoTo{player().body.feet});
      break;
    case Press::zombie:
      if (std::ssize(zombies()) < kMaxZombies)
        state_.zombies.push_back(make_zombie(world_, player().body.feet, state_.random));
      break;
    case Press::respawn:
      act(GoTo{state_.spawn.feet});
      break;
  }
}

void Game::tick_blocks() {
  BlockPhysics physics(world_, state_, roles_);
  for (const BlockChange& change : growth_.changes(world_, roles_, state_.tick, state_.random.bits()))
    physics.change(change.cell, change.block);
  physics.run_updates();
}

void Game::use() {
  BlockPhysics physics(world_, state_, roles_);
  if (player().mode == EditMode::place) {
    const std::optional<Placement> place = placement(eye());
    if (place && place->allowed) physics.change(place->cell, player().selected);
  } else if (const std::optional<Pick> pick = target(eye())) {
    burst_block(state_.particles, pick->cell, world_.at(pick->cell), state_.random);
    physics.change(pick->cell, Block::air);
  }
}

}  // namespace softvox
