// The simulation. It knows no clock, no key codes and no drawing; docs/rules.md has its rules.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/pose.h"
#include "game/aim.h"
#include "game/blocks/growth.h"
#include "game/blocks/roles.h"
#include "game/events.h"
#include "game/game_state.h"
#include "game/input.h"
#include "game/tick_timer.h"
#include "game/visitor.h"
#include "world/terrain.h"

namespace softvox {

/// A world and all that moves in it. The same start and inputs give the same game on every machine.
///
/// It is a value: a copy is cheap, and may be read or saved on another thread while this one goes on.
class Game {
 public:
  /// A new game with no zombies. The player starts at the spawn, or in the first room above it.
  Game(World world, const Spawn& spawn, Seed seed = 0);

  /// Continues from a state whose numbers are finite and whose counts are within their limits. A body that the world
  /// has no room for is moved up until it has. The players get the ids from kFirstPlayer on, in their order.
  Game(World world, GameState state);

  /// A new game in generated terrain, with 10 zombies on dry land.
  static Game generate(Seed seed, const WorldSize& size = kDefaultWorldSize, Terrain terrain = Terrain::island);

  /// Runs one tick, which is 1/kTicksPerSecond of a second, and returns what happened in it. Each player has at most
  /// one of the inputs, and holds no keys without one. Their actions are done in the order of `inputs`.
  Events tick(std::span<const Input> inputs);
  Events tick(const Input& input = {}) { return tick(std::span(&input, 1)); }

  /// Sets each cell from `first` to `last` inclusive, which are in the world. This is for making a world, not playing
  /// in it: no event reports it, and the blocks rest until a neighbour changes, like those of a file. A body that is
  /// left with no room is moved up until it has.
  void fill(const Cell& first, const Cell& last, Block block);

  /// Like fill(), with one of `blocks` for each cell. They are in order of y, then z, then x, so x changes fastest.
  void write(const Cell& first, const Cell& last, std::span<const Block> blocks);

  /// Replaces the world's block table. A body that is left with no room is moved up until it has.
  void set_kinds(BlockTable kinds);

  /// Switches whether blocks flow, fall, grow and decay. It is on in a new Game.
  void set_physics(bool on) { state_.physics = on; }

  // A guest uses these, to follow what its server says.

  /// Leaves the rules of blocks to the server that owns the world: see GameState::is_remote.
  void set_remote(bool is_remote) {
    state_.is_remote = is_remote;
    if (is_remote) state_.physics = false;
  }
  void set_environment(const Environment& environment) { world_.set_environment(environment); }
  void set_spawn(const Spawn& spawn) { state_.spawn = spawn; }
  Player& player_to_change() { return state_.players.front(); }

  // A server uses these between ticks. A game with visitors cannot be recorded, since a replay holds only Inputs.

  /// Takes the first player's body out of the game, to stay where it is.
  void send_first_player_away() { state_.players.front().presence = Presence::away; }

  EntityId add_visitor(const Spawn& place);
  void remove_visitor(EntityId visitor);

  /// `place` is finite, and may be inside blocks.
  void move_visitor(EntityId visitor, const Spawn& place);

  /// Does one action by the game's rules, and adds what happened to `events`. For a visitor, the change and all that
  /// follows from it belong to `step`, which comes from a Ledger. For any other player, `step` is kNoStep. How far a
  /// visitor can reach is for the caller to check, who knows how late their place is.
  void act(EntityId player, const VisitorAction& action, StepId step, Events& events);

  /// Carries out the undoing of a Ledger, and adds the edits to `events`. Returns how many cells it changed.
  std::size_t restore(std::span<const Restoration> cells, Events& events);

  /// Whether any player has pressed anything since this object was made.
  bool has_been_played() const { return has_been_played_; }

  const World& world() const { return world_; }
  const GameState& state() const { return state_; }
  Tick ticks() const { return state_.tick; }
  const Player& player() const { return state_.players.front(); }
  const Player& player(EntityId id) const { return state_.player_with(id); }
  const std::vector<Zombie>& zombies() const { return state_.zombies; }
  const std::vector<Particle>& particles() const { return state_.particles; }

  /// The time that a frame shows, in ticks: for animation.
  double time_at(double tick_fraction) const { return static_cast<double>(state_.tick - 1) + tick_fraction; }

  /// The first player's view, as Player::eye() gives it.
  Pose eye(double tick_fraction = 1) const { return player().eye(tick_fraction); }

  /// The block that a view points at, within the first player's reach.
  std::optional<Pick> target(const Pose& view) const { return find_target(world_, player(), view); }

  /// Where placing a block would put it, if the view has a target.
  std::optional<Placement> placement(const Pose& view) const { return find_placement(world_, state_, player(), view); }

  bool can_select(Block block) const { return can_hold(world_.kinds(), block); }

 private:
  void give_ids();

  World world_;
  GameState state_;
  BlockRoles roles_;
  Growth growth_;
  bool has_been_played_ = false;
  std::uint32_t last_id_ = 0;  ///< The highest EntityId that has been given out.
};

}  // namespace softvox
