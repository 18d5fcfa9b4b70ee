// What blocks do when a neighbour changes: liquids flow, sand drops and sponges soak.
#pragma once

#include "game/block_roles.h"
#include "game/game_state.h"

namespace softvox {

/// The most updates that one tick takes from each queue. The rest wait their turn, so a flood slows down, and frames
/// do not.
inline constexpr int kMaxFlowsPerTick = 1024;
inline constexpr int kMaxDropsPerTick = 128;

/// The way in which a game changes its blocks. It only refers to its arguments: make one where it is needed.
class BlockPhysics {
 public:
  BlockPhysics(World& world, GameState& state, const BlockRoles& roles) : world_(world), state_(state), roles_(roles) {}

  /// Changes a cell, and wakes it and its neighbours. The caller sees to it that no body is in the way.
  void change(const Cell& cell, Block block);

  /// Runs the updates that are due.
  void run_updates();

 private:
  /// Returns false if a body is in the way, and the update must be tried again.
  using Update = bool (BlockPhysics::*)(const Cell&);

  void run_queue(std::deque<BlockUpdate>& queue, int budget, Tick retry_delay, Update update);
  void wake(const Cell& cell);
  bool can_flow_into(const Cell& cell, Liquid liquid) const;
  bool can_drop_into(const Cell& cell) const;
  bool is_kept_dry(const Cell& cell) const;
  bool flow(const Cell& cell, Liquid liquid);
  bool flow_water(const Cell& cell) { return flow(cell, Liquid::water); }
  bool flow_lava(const Cell& cell) { return flow(cell, Liquid::lava); }
  bool drop(const Cell& cell);

  World& world_;
  GameState& state_;
  const BlockRoles& roles_;
};

}  // namespace softvox
