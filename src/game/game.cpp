#include "game/game.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "game/actions/turn.h"
#include "game/blocks/saplings.h"
#include "game/blocks/tnt.h"
#include "game/footsteps.h"

namespace softvox {
namespace {

constexpr int kFirstZombies = 10;

GameState starting_state(const World& world, const Spawn& spawn, Seed seed) {
  GameState state;
  // The seed is mixed once, so that the game does not repeat the random numbers that shaped its terrain.
  state.random = Random(Random(static_cast<std::uint64_t>(seed)).bits());
  state.spawn = spawn;
  Player& player = state.players.front();
  Body& body = player.body = body_at_rest(room_for_body(world, spawn.feet));
  const Slide drop = Collider(world).slide(kBodyShape, body.feet, {0, -1, 0});
  body.on_ground = drop.position == body.feet;
  if (const std::optional<Block> torch = world.kinds().find(torch_kind())) player.hotbar[kHotbarSlotOfTorch] = *torch;
  player.yaw = spawn.yaw;
  player.pitch = std::clamp(spawn.pitch, -kMaxPitch, kMaxPitch);
  return state;
}

Keys keys_held_by(const Player& player, std::span<const Input> inputs) {
  const auto own = std::ranges::find(inputs, player.id, &Input::player);
  return own == inputs.end() ? Keys{} : own->held;
}

}  // namespace

Game::Game(World world, const Spawn& spawn, Seed seed)
    : world_(std::move(world)), state_(starting_state(world_, spawn, seed)), roles_(world_.kinds()) {
  state_.players.front().id = EntityId::none;
  give_ids();
}

Game::Game(World world, GameState state) : world_(std::move(world)), state_(std::move(state)), roles_(world_.kinds()) {
  invariant(!state_.players.empty(), "a game has a player");
  for (Player& player : state_.players) player.id = EntityId::none;
  for (Zombie& zombie : state_.zombies) zombie.id = EntityId::none;
  give_ids();
  state_.make_room_for_bodies(world_);
}

Game Game::generate(Seed seed, const WorldSize& size, Terrain terrain) {
  World world = generate_terrain(seed, size, terrain);
  GameState state = starting_state(world, find_spawn(world, terrain == Terrain::highlands), seed);
  state.zombies = scatter_zombies(world, kFirstZombies, state.random);
  return {std::move(world), std::move(state)};
}

Events Game::tick(std::span<const Input> inputs) {
  Events events;
  Editor editor(world_, state_, events);
  BlockPhysics physics(editor, state_, roles_);
  const TickContext context{world_, roles_, state_, events, editor, physics};
  for (const Input& input : inputs) {
    has_been_played_ = has_been_played_ || input.held != Keys{} || !input.actions.empty();
    for (const Action& action : input.actions) {
      carry_out({context, state_.player_with(input.player)}, action);
      state_.history.trim();
    }
  }
  give_ids();

  // The number is drawn even without physics, so that the switch does not change where zombies go.
  const std::uint64_t growth_seed = state_.random.bits();
  if (state_.physics) {
    for (const BlockChange& change : growth_.changes(world_, roles_, state_.tick, growth_seed)) physics.grow(change);
    grow_saplings(context);
    physics.run_updates();
  }
  burn_fuses(context);
  state_.history.trim();

  Collider collider(world_);
  move_particles(state_.particles, collider);
  move_zombies(state_.zombies, state_.random, collider);
  for (Player& player : state_.players) {
    if (player.presence != Presence::playing) continue;
    if (!player.flying && player.body.feet.y < kVoidLevel) carry_out({context, player}, Press::respawn);
    move_player(player, keys_held_by(player, inputs), world_);
  }
  add_sounds_of_bodies(events.sounds, world_, state_);
  ++state_.tick;
  return events;
}

void Game::fill(const Cell& first, const Cell& last, Block block) {
  constexpr int kFewCells = 512;  // Up to this many, setting each is faster than rebuilding their chunks.
  if (cell_count(last - first + 1) <= kFewCells)
    for_each_cell(first, last, [&](const Cell& cell) { world_.set(cell, block); });
  else
    world_.fill({first, last}, block);
  if (state_.has_body_in(Box{Point(first), Point(last + 1)})) state_.make_room_for_bodies(world_);
}

void Game::write(const Cell& first, const Cell& last, std::span<const Block> blocks) {
  const WorldSize size = last - first + 1;
  invariant(std::ssize(blocks) == cell_count(size), "there is a block for each cell");
  world_.write({first, last}, [&](const Cell& start, std::span<Block> row) {
    const Cell at = start - first;
    std::copy_n(&blocks[(static_cast<std::size_t>(at.y) * size.z + at.z) * size.x + at.x], row.size(), row.begin());
  });
  state_.make_room_for_bodies(world_);
}

void Game::set_kinds(BlockTable kinds) {
  world_.set_kinds(std::move(kinds));
  roles_ = BlockRoles(world_.kinds());
  state_.make_room_for_bodies(world_);
}

void Game::give_ids() {
  const auto give = [&](EntityId& id) {
    if (id == EntityId::none) id = EntityId{++last_id_};
  };
  for (Player& player : state_.players) give(player.id);
  for (Zombie& zombie : state_.zombies) give(zombie.id);
}

}  // namespace softvox
