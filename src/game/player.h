#pragma once

#include <array>
#include <cstdint>

#include "game/body.h"
#include "game/commands/clipboard.h"
#include "game/copy_on_write.h"
#include "game/input.h"

namespace softvox {

enum class EditMode : std::uint8_t { destroy, place };

/// How a player takes part in a game.
enum class Presence : std::uint8_t {
  playing,   ///< The game moves the body, as the player's keys say.
  visiting,  ///< Another program moves the body, and reports where it is. Visitors are not saved.
  away,      ///< The player has no body for now, as when a server runs their saved game.
};

/// What the keys 1 to 6 select in the controls of 0.0.11a.
inline constexpr std::array kNumberKeyBlocks{Block::stone,  Block::dirt,   Block::cobblestone,
                                             Block::planks, Block::planks, Block::bush};

using Hotbar = std::array<Block, kHotbarSlots>;
inline constexpr Hotbar kFirstHotbar{Block::stone, Block::cobblestone, Block::brick, Block::planks,     Block::log,
                                     Block::glass, Block::slab,        Block::dirt,  Block::still_water};

/// In a world that has torches, this slot starts with one instead.
inline constexpr int kHotbarSlotOfTorch = 7;

inline constexpr double kMaxPitch = 90;

/// How far from the eye a block can be the target: at first, and at most.
inline constexpr double kReach = 5;
inline constexpr double kMaxReach = 256;

/// How far a player walks from one footstep to the next.
inline constexpr double kStride = 1.7;

struct Player {
  Body body;
  double yaw = 0;                 ///< Degrees, as in Pose.
  double pitch = 0;               ///< Degrees, as in Pose.
  Block selected = Block::stone;  ///< The held block. It is always `hotbar[slot]`.
  EditMode mode = EditMode::destroy;
  bool flying = false;
  bool noclip = true;  ///< Whether flight passes through blocks.
  Hotbar hotbar = kFirstHotbar;
  int slot = 0;
  double reach = kReach;
  double walked = 0;  ///< How far the player has moved sideways without flying. It times footsteps and limbs.
  std::optional<double> jump_height{};  ///< As in Intent. Only a server sets it, and it is not saved.
  Selection selection{};
  CopyOnWrite<Clipboard> clipboard{};
  EntityId id = kFirstPlayer;
  Presence presence = Presence::playing;

  bool passes_through_blocks() const { return flying && noclip; }

  /// The view. A fraction of 0 gives the previous tick's position, and 1 this tick's. The angles are always the latest.
  Pose eye(double tick_fraction = 1) const {
    return {body.feet_at(tick_fraction) + Point(0, kEyeHeight, 0), yaw, pitch};
  }

  /// `walked`, between the previous tick and this one.
  double walked_at(double tick_fraction) const;

  void select_slot(int index) { selected = hotbar.at(slot = index); }

  /// Selects a slot that has the block or, if none has, puts the block into the present slot.
  void hold(Block block);

  bool operator==(const Player&) const = default;
};

/// A player can hold any block that the world defines, except air.
inline bool can_hold(const BlockTable& kinds, Block block) { return block != Block::air && kinds.is_defined(block); }

/// Moves the player for one tick, as the held keys say.
void move_player(Player& player, const Keys& held, const World& world);

}  // namespace softvox
