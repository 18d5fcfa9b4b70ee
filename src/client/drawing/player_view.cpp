#include "client/drawing/player_view.h"

#include <algorithm>
#include <numbers>

#include "client/context.h"

namespace softvox::client {
namespace {

constexpr double kThirdPersonDistance = 4;
/// For each block that the camera stands back, it stands this far to the right and up. So the head hides no target.
constexpr double kOverShoulderRight = 0.25;
constexpr double kOverShoulderUp = 0.1;
/// Between the camera and a wall behind it.
constexpr double kCameraClearance = 0.25;
/// From any nearer, a head would fill the picture.
constexpr double kNearestToSeeFigure = 0.7;

Figure figure_of(const LiveGame& live) {
  constexpr double kWalkPerTick = 0.2755;
  constexpr double kAnimationTimePerStep = std::numbers::pi / 0.6662;  // Half a swing of the legs.
  const Player& player = live.game().player();
  const Pose view = live.view();
  const double stride = std::min(1.0, (player.walked - player.walked_at(0)) / kWalkPerTick);
  return {player.body.feet_at(live.tick_fraction()), std::numbers::pi * (1 - view.yaw / 180),
          player.walked_at(live.tick_fraction()) / kStride * kAnimationTimePerStep, PlayerStance{view.pitch, stride}};
}

}  // namespace

Pose camera_of(const LiveGame& live, bool third_person) {
  Pose camera = live.view();
  if (!third_person) return camera;
  const World& world = live.game().world();
  const Point back =
      glm::normalize(kOverShoulderRight * camera.right() + kOverShoulderUp * camera.up() - camera.forward());
  double distance = 0;
  // The camera stops at the first solid block. It passes through plants and the like.
  while (distance < kThirdPersonDistance) {
    const auto hit = pick_block(world, camera.eye + distance * back, back, kThirdPersonDistance - distance);
    distance = hit ? distance + hit->distance : kThirdPersonDistance;
    if (hit && world.kind_at(hit->cell).solid) break;
    distance += 0.01;
  }
  camera.eye =
      glm::clamp(camera.eye + std::max(0.0, distance - kCameraClearance) * back, -kMaxEyeCoordinate, kMaxEyeCoordinate);
  return camera;
}

WorldView PlayerView::of(const LiveGame& live, const ViewSwitches& shows, bool classic) {
  WorldView view = drawer_.view_of(live.game(), {live.view(), shows.hud, live.tick_fraction()});
  if (view.highlight && !classic) view.highlight->ghost.reset();
  if (const std::optional<CellBox> box = live.game().player().selection.box(); box && shows.hud)
    view.selection = Box{Point(box->first), Point(box->last + 1)};
  if (shows.hud && !classic && !shows.third_person) view.held = HeldBlock{live.game().player().selected, live.swing()};

  view.camera = camera_of(live, shows.third_person);
  if (glm::distance(view.camera.eye, live.view().eye) > kNearestToSeeFigure) {
    figures_.assign(view.figures.begin(), view.figures.end());
    figures_.push_back(figure_of(live));
    view.figures = figures_;
  }
  return view;
}

void PlayerView::add_company(WorldView& view, const Context& context) {
  if (!context.company) return;
  if (context.visit() != nullptr) view.view_distance = context.visit()->session().view_distance();
  company_ = context.company->others();
  // Players who have just joined all stand in one place.
  std::erase_if(company_, [&](const net::Avatar& other) {
    return glm::distance(other.place.feet + Point(0, kEyeHeight, 0), view.camera.eye) <= kNearestToSeeFigure;
  });

  if (context.visit() != nullptr && !view.figures.empty() && view.figures.back().player) {
    const Figure& figure = view.figures.back();
    const LiveGame& live = *context.live;
    net::Avatar& own = company_.emplace_back(context.company->roster().own_avatar());
    own.name.clear();
    own.place = {figure.feet, live.view().yaw, live.view().pitch};
    own.walked = live.game().player().walked_at(live.tick_fraction());
    own.stride = figure.player->stride;
    view.figures = view.figures.first(view.figures.size() - 1);
  }

  avatars_.clear();
  for (const net::Avatar& avatar : company_) {
    avatars_.push_back({avatar.place.feet, avatar.place.yaw, avatar.place.pitch, avatar.walked, avatar.stride,
                        avatar_model_named(avatar.model, view.world.kinds()), context.downloads.skin(avatar.skin),
                        avatar.name});
  }
  view.avatars = avatars_;
}

}  // namespace softvox::client
