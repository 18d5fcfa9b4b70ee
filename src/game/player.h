#pragma once

#include <array>
#include <cstdint>

#include "game/body.h"
#include "game/input.h"

namespace softvox {

enum class EditMode : std::uint8_t { destroy, place };

/// What the keys 1 to 6 select.
inline constexpr std::array kNumberKeyBlocks{Block::stone,  Block::dirt,   Block::cobblestone,
                                             Block::planks, Block::planks, Block::bush};

inline constexpr double kMaxPitch = 90;

struct Player {
  Body body;
  double yaw = 0;    ///< Degrees, as in Pose.
  double pitch = 0;  ///< Degrees, as in Pose.
  Block selected = Block::stone;
  EditMode mode = EditMode::destroy;
  bool flying = false;  ///< The free camera.

  bool operator==(const Player&) const = default;
};

/// One tick of movement by the held keys.
void move_player(Player& player, const Keys& held, Collider& collider);

}  // namespace softvox
