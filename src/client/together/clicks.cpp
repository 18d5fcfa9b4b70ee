#include "client/together/clicks.h"

#include <algorithm>
#include <cmath>

namespace softvox::client {
namespace {

using ClickButton = net::Click::Button;

/// How far a ray goes before it meets a box, if it does.
std::optional<double> distance_to_box(const Box& box, const Point& start, const Point& direction) {
  double enters = 0;
  double leaves = HUGE_VAL;
  for (int axis = 0; axis < 3; ++axis) {
    const double low = box.low[axis] - start[axis];
    const double high = box.high[axis] - start[axis];
    if (direction[axis] == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    enters = std::max(enters, std::min(low / direction[axis], high / direction[axis]));
    leaves = std::min(leaves, std::max(low / direction[axis], high / direction[axis]));
  }
  return enters <= leaves ? std::optional(enters) : std::nullopt;
}

/// As in ClassiCube, the nearest entity on the line of sight counts at any distance, and the server judges that.
net::Click click_of(ClickButton button, const World& world, const Player& player, std::span<const net::Avatar> others) {
  const auto angle = [](double degrees) { return static_cast<std::uint16_t>(std::llround(degrees * 65536 / 360)); };
  const Pose view = player.eye();
  net::Click click{.button = button, .yaw = angle(view.yaw), .pitch = angle(view.pitch)};
  if (const std::optional<Pick> target = find_target(world, player, view)) {
    click.cell = target->cell;
    click.face = target->face;
  }
  double nearest = HUGE_VAL;
  for (const net::Avatar& other : others) {
    const std::optional<double> distance =
        distance_to_box(kBodyShape.moved(other.place.feet), view.eye, view.forward());
    if (!distance || *distance >= nearest) continue;
    nearest = *distance;
    click.entity = other.entity;
  }
  return click;
}

}  // namespace

std::vector<net::Click> Clicks::of(const Input& input, Steering& steering, const Game& game,
                                   std::span<const net::Avatar> others) {
  std::vector<net::Click> clicks;
  Player player = game.player();
  const auto set = [&](ClickButton button, bool is_down) {
    is_down_[static_cast<int>(button)] = is_down;
    clicks.emplace_back(click_of(button, game.world(), player, others)).released = !is_down;
  };
  for (const Action& action : input.actions) {
    if (breaks(action, player)) set(ClickButton::left, true);
    if (places(action, player)) set(ClickButton::right, true);
    foresee(action, player);
  }
  for (const auto& [button, control] : {std::pair{ClickButton::left, Control::break_block},
                                        {ClickButton::right, Control::place_block},
                                        {ClickButton::middle, Control::pick}}) {
    const bool is_down = steering.take_key(control);
    if (is_down != is_down_[static_cast<int>(button)]) set(button, is_down);
  }
  return clicks;
}

}  // namespace softvox::client
