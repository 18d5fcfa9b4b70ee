// Where a player is, in the protocol's units.
#pragma once

#include <cstdint>

#include "world/spawn.h"

namespace softvox::net {

/// Distances in packets are in 32nds of a block.
inline constexpr int kUnitsPerBlock = 32;

/// Each angle is in 256ths of a turn, and runs as in Pose.
struct Orientation {
  std::uint8_t yaw = 0;
  std::uint8_t pitch = 0;

  bool operator==(const Orientation&) const = default;
};

struct Location {
  glm::ivec3 position{0};
  Orientation orientation{};

  bool operator==(const Location&) const = default;
};

/// How far a Location's position is above the feet, in units.
enum class Anchor : std::uint8_t {
  eye = 51,  ///< In every packet but those below.
  /// In a Teleport or an added entity whose id is kSelf. The first Classic client read those 22 units too high, and
  /// every server has made up for it since.
  self = 29,
};

/// `place` must be finite.
Location location_of(const Spawn& place, Anchor anchor = Anchor::eye);

/// The pitch is brought within -90 to 90 degrees, and the feet within the range that a body can have.
Spawn place_at(const Location& location, Anchor anchor = Anchor::eye);

}  // namespace softvox::net
