#include "net/protocol/location.h"

#include <algorithm>
#include <cmath>

#include "game/body.h"

namespace softvox::net {
namespace {

constexpr double kDegreesPerStep = 360.0 / 256;

std::uint8_t angle_in_steps(double degrees) {
  return static_cast<std::uint8_t>(std::llround(degrees / kDegreesPerStep));
}

}  // namespace

Location location_of(const Spawn& place, Anchor anchor) {
  glm::ivec3 position(glm::round(place.feet * double{kUnitsPerBlock}));
  position.y += static_cast<int>(anchor);
  return {position, {angle_in_steps(place.yaw), angle_in_steps(place.pitch)}};
}

Spawn place_at(const Location& location, Anchor anchor) {
  const Point feet = Point(location.position) - Point(0, static_cast<int>(anchor), 0);
  const double pitch = static_cast<std::int8_t>(location.orientation.pitch) * kDegreesPerStep;
  return {glm::clamp(feet / double{kUnitsPerBlock}, -kMaxFeetCoordinate, kMaxFeetCoordinate),
          location.orientation.yaw * kDegreesPerStep, std::clamp(pitch, -90.0, 90.0)};
}

}  // namespace softvox::net
