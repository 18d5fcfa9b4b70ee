// What a tick reports to the world outside the simulation. Nothing in a game depends on whether anyone reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/blocks/content.h"
#include "game/blocks/updates.h"
#include "game/entity_id.h"
#include "world/world.h"

namespace softvox {

/// Why a block changed.
enum class Cause : std::uint8_t {
  broken,   ///< A player broke it.
  placed,   ///< A player placed it.
  command,  ///< A player filled, replaced or pasted it.
  history,  ///< A player undid a step, or did it again.
  flow,     ///< A liquid spread, or met the other liquid.
  soaked,   ///< A sponge removed water.
  fall,     ///< Sand or gravel left a cell, or landed in one.
  growth,   ///< A plant grew or died.
  blast,    ///< TNT blew up.
};

/// One change of one cell that has happened.
struct Edit {
  Cell cell{0};
  Block before = Block::air;
  Block after = Block::air;
  Cause cause = Cause::placed;
  EntityId player = EntityId::none;  ///< Who made it, or none if the blocks acted by themselves.

  bool operator==(const Edit&) const = default;
};

/// A change that a visitor made or caused, as a Ledger needs it.
struct VisitorChange {
  Cell cell{0};  ///< In fixed coordinates: see GameState::origin.
  Content before;
  Content after;
  StepId step = kFirstVisitorStep;
};

/// Something that can be heard.
struct Sound {
  enum class Kind : std::uint8_t { step, broken, placed, splash, fuse, blast };

  Kind kind;
  Point place;
  Block block;  ///< The block that was stepped on, broken, placed, fallen into or set off.

  bool operator==(const Sound&) const = default;
};

/// One line for a player: what a command or an undo did, or why an action was refused.
struct Reply {
  EntityId player;
  std::string text;
  bool is_error = false;
};

/// All that happened in one tick. Each list is in the order of happening.
struct Events {
  std::vector<Edit> edits;
  std::vector<Sound> sounds;
  std::vector<Reply> replies;
  /// Set if the world changed its size. Everything in the game, and in these events, has then moved by this much.
  std::optional<Cell> shift;
  std::vector<VisitorChange> visitor_changes;  ///< These are among `edits` too.
};

}  // namespace softvox
