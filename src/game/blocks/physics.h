// What blocks do when a neighbour changes: liquids flow, sand drops and sponges soak.
#pragma once

#include <optional>
#include <span>

#include "game/blocks/editor.h"
#include "game/blocks/roles.h"

namespace softvox {

inline constexpr Tick kWaterDelay = 5;
inline constexpr Tick kLavaDelay = 30;

/// The most updates that one tick takes from each queue. The rest wait for later ticks, so a large flood spreads more
/// slowly instead of making frames late.
inline constexpr int kMaxFlowsPerTick = 1024;
inline constexpr int kMaxDropsPerTick = 128;

/// Changes blocks by the rules. It only refers to its arguments, and is made anew for each tick.
class BlockPhysics {
 public:
  BlockPhysics(Editor& editor, GameState& state, const BlockRoles& roles)
      : editor_(editor), world_(editor.world()), state_(state), roles_(roles) {}

  /// What a cell holds when a player puts a block into it.
  Content as_placed(Block block) const { return {block, is_still_liquid(block) && roles_.is_built_in(block)}; }

  /// Whether change() would do anything.
  bool would_change(const Cell& cell, const Content& content) const;

  /// Changes a cell, and wakes it and its neighbours: each that can flow or fall gets an update. The caller makes sure
  /// that no body is in the way.
  void change(const Cell& cell, const Content& content, const Reason& reason);

  /// Makes a change of growth, on the account of the last step that could have led to it.
  void grow(const BlockChange& change);

  /// After many cells were set at once, wakes them and the neighbours of those that became air. A block that no step
  /// has changed wakes only beside a cell that one has, or if the edits have a `cause`, so that whatever follows can be
  /// undone.
  void wake_after(std::span<const Edit> edits, StepId cause = kNoStep);

  /// Runs the updates of liquids and falling blocks that are due.
  void run_updates();

 private:
  void run_queue(UpdateKind kind, int budget);
  std::optional<UpdateKind> update_needed(const Cell& cell) const;
  void schedule(UpdateKind kind, const Cell& cell, StepId step);
  void wake(const Cell& cell, StepId step);
  Liquid flow_of(const Content& content) const { return content.stays ? Liquid::none : roles_.flow_of(content.block); }
  bool can_flow_into(const Cell& cell, Liquid liquid) const;
  bool can_drop_into(const Cell& cell) const;
  bool is_kept_dry(const Cell& cell) const;

  /// These two return false if a body is in the way, and the update must be tried again.
  bool flow(const BlockUpdate& update, Liquid liquid);
  bool drop(const BlockUpdate& update);

  Editor& editor_;
  const World& world_;
  GameState& state_;
  const BlockRoles& roles_;
};

}  // namespace softvox
