// All that a frame shows, at one instant. Whoever owns the world fills this in; the scene knows no game.
#pragma once

#include <optional>
#include <span>

#include "base/pose.h"
#include "scene/avatar.h"
#include "world/world.h"

namespace softvox {

/// How a player's figure carries itself.
struct PlayerStance {
  double head_pitch = 0;  ///< In degrees, as in Pose.
  double stride = 0;      ///< How far its limbs swing: 0 when it stands still, and 1 at a full walk.
};

/// Someone who walks on two legs, such as a zombie.
struct Figure {
  Point feet{0};
  double heading = 0;                    ///< In radians: it faces along (sin, 0, cos).
  double animation_time = 0;             ///< How far its limbs have come in their swinging, in pairs of ticks.
  std::optional<PlayerStance> player{};  ///< Without this, it is a zombie.
};

/// A piece of a broken block: a square that faces the eye, and shows a part of the block's side.
struct Debris {
  Point centre{0};
  double half_side = 0;
  Block block = Block::stone;
  glm::dvec2 texture_corner{0};  ///< The top left of that part, as a fraction of the texture's side.
  double texture_side = 1;       ///< The side of that part, likewise.
};

/// A see-through block that shows where a real one would be placed.
struct Ghost {
  Cell cell{0};
  Block block = Block::stone;
};

/// What marks the block that a player points at.
struct Highlight {
  Cell target{0};  ///< Gets a wireframe.
  std::optional<Ghost> ghost{};
};

/// The block in the player's hand, which shows at the bottom right of the picture.
struct HeldBlock {
  Block block = Block::stone;
  double swing = 0;  ///< Runs from 0 to 1 through one stroke of the arm. At both ends the block is at rest.
};

/// It owns nothing: the world and the lists must outlive the drawing.
struct WorldView {
  const World& world;
  Pose camera{};
  double time = 0;  ///< In ticks. It moves the water, the clouds and the ghost.
  std::span<const Figure> figures{};
  std::span<const Debris> debris{};
  std::optional<Highlight> highlight{};
  std::optional<Box> selection{};  ///< Gets a wireframe, which shows faintly where blocks hide it.
  std::optional<HeldBlock> held{};
  /// If it is set, the projection is orthographic, with this many pixels for each block.
  std::optional<double> ortho_scale{};
  bool fog = true;
  std::optional<double> view_distance{};    ///< If it is set, the fog is thick enough to hide what lies further away.
  std::span<const AvatarFigure> avatars{};  ///< Their names are drawn with the HUD: see name_tags.h.

  /// A place from which `point` is seen as the camera sees it, for telling which faces are turned to the camera.
  Point eye_for(const Point& point) const {
    constexpr double kFarAway = 1e9;
    return ortho_scale ? point - camera.forward() * kFarAway : camera.eye;
  }
};

}  // namespace softvox
