#include "net/session/avatars.h"

#include <algorithm>
#include <cmath>

namespace softvox::net {
namespace {

constexpr double kGlideSeconds = 0.15;
constexpr double kLongestGlide = 16;  // In blocks. A longer step is a teleport, and is shown at once.
constexpr double kWalkingSpeed = 4;   // In blocks a second.
constexpr double kSecondsToFullStride = 0.2;

}  // namespace

void Avatars::add(EntityNumber entity, ColouredText name, std::string skin, const Location& location) {
  entities_[entity] = {
      {.entity = entity, .name = std::move(name), .skin = std::move(skin), .place = place_at(location)}, location};
}

void Avatars::set_model(EntityNumber entity, std::string model) {
  if (const auto found = entities_.find(entity); found != entities_.end())
    found->second.avatar.model = std::move(model);
}

Location Avatars::location(EntityNumber entity) const {
  const auto found = entities_.find(entity);
  return found == entities_.end() ? Location() : found->second.reported;
}

void Avatars::move_to(EntityNumber entity, const Location& location) {
  const auto found = entities_.find(entity);
  if (found == entities_.end()) return;
  Entity& moved = found->second;
  const Spawn target = place_at(location);
  if (glm::distance(target.feet, place_at(moved.reported).feet) > kLongestGlide) moved.avatar.place = target;
  moved.reported = location;
  moved.seconds_to_go = kGlideSeconds;
}

void Avatars::pass_time(double seconds) {
  if (seconds <= 0) return;
  for (auto& [number, entity] : entities_) {
    Avatar& avatar = entity.avatar;
    const Spawn target = place_at(entity.reported);
    const double share = seconds / std::max(seconds, entity.seconds_to_go);
    entity.seconds_to_go -= std::min(seconds, entity.seconds_to_go);

    const Point step = (target.feet - avatar.place.feet) * share;
    avatar.place.feet += step;
    avatar.place.yaw =
        std::remainder(avatar.place.yaw + std::remainder(target.yaw - avatar.place.yaw, 360) * share, 360);
    avatar.place.pitch += (target.pitch - avatar.place.pitch) * share;

    const double sideways = std::hypot(step.x, step.z);
    const double most_change = seconds / kSecondsToFullStride;
    const double stride = std::min(1.0, sideways / seconds / kWalkingSpeed);
    avatar.walked += sideways;
    avatar.stride += std::clamp(stride - avatar.stride, -most_change, most_change);
  }
}

std::vector<Avatar> Avatars::all() const {
  std::vector<Avatar> avatars;
  avatars.reserve(entities_.size());
  for (const auto& [number, entity] : entities_) avatars.push_back(entity.avatar);
  return avatars;
}

}  // namespace softvox::net
