#include "scene/figure_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/parallel.h"
#include "base/trig.h"
#include "scene/avatar_model.h"
#include "scene/body_parts.h"

namespace softvox {
namespace {

constexpr double kModelUnit = 7.0 / 120;  // In blocks.
constexpr double kNeckHeight = 23;        // Above the feet, in model units.
constexpr double kBounce = 5;             // How far the body rises in a stride, in model units.

// Each motion is a sine of the animation time. Its rate is in radians for each pair of ticks, and its reach in radians.
constexpr double kStrideRate = 0.6662;
constexpr double kGlanceRate = 0.83;
constexpr double kRightArmSpreadRate = 0.2312;
constexpr double kLeftArmSpreadRate = 0.2812;
constexpr double kNodReach = 0.8;
constexpr double kArmSwingReach = 2;
constexpr double kLegSwingReach = 1.4;

constexpr double kFigureRadius = 2.5;  // In blocks: no part of a figure is further from its feet.

constexpr std::size_t kQuadsPerFigure = 18;  // Three faces of each of six parts.
constexpr int kFiguresPerTask = 32;

SineCosine reversed(const SineCosine& angle) { return {-angle.sine, angle.cosine}; }

/// The angles of a figure's joints, in radians, and the height of its neck.
struct Posture {
  double neck_height;
  double nod;
  double glance;
  double arm_swing;
  double leg_swing;
  double right_spread;
  double left_spread;
};

class FigureBuilder {
 public:
  FigureBuilder(std::span<raster::Quad> quads, const Figure& figure, const WorldView& view, const TexturePack& pack)
      : quads_(quads),
        skin_(figure.player ? pack.player_skin : pack.skin),
        eye_(view.eye_for(figure.feet)),
        grid_(figure.feet, kFigureRadius),
        exposure_(exposure_at(view.world, figure.feet)) {}

  /// Fills all the quads.
  void add(const Figure& figure) {
    const double time = figure.animation_time;
    const auto [step, facing, nodding, glancing, spreading_right, spreading_left] =
        sin_cos_radians({kStrideRate * time, figure.heading, time, kGlanceRate * time, kRightArmSpreadRate * time,
                         kLeftArmSpreadRate * time});
    const double stride = step.sine;
    const Posture posture = figure.player ? posture_of(*figure.player, stride)
                                          : Posture{kNeckHeight + kBounce * std::abs(stride),
                                                    kNodReach * nodding.sine,
                                                    glancing.sine,
                                                    kArmSwingReach * stride,
                                                    kLegSwingReach * stride,
                                                    spreading_right.sine + 1,
                                                    spreading_left.sine - 1};
    const ModelSpace body = body_space(figure.feet + Point(0, kModelUnit * posture.neck_height, 0), facing, kModelUnit);
    const auto joint = [&](const BodyPart& part) { return ModelSpace{body.place(part.pivot), body.axes}; };

    const auto [nod, glance, arm_swing, leg_swing, right_spread, left_spread] = sin_cos_radians(
        {posture.nod, posture.glance, posture.arm_swing, posture.leg_swing, posture.right_spread, posture.left_spread});
    add_part(kHead, joint(kHead).turned(1, glance).turned(0, nod));
    add_part(kTorso, joint(kTorso));
    add_part(kRightArm, joint(kRightArm).turned(2, right_spread).turned(0, reversed(arm_swing)));
    add_part(kLeftArm, joint(kLeftArm).turned(2, left_spread).turned(0, arm_swing));
    add_part(kRightLeg, joint(kRightLeg).turned(0, leg_swing));
    add_part(kLeftLeg, joint(kLeftLeg).turned(0, reversed(leg_swing)));
    std::fill(quads_.begin(), quads_.end(), raster::Quad{});
  }

 private:
  static Posture posture_of(const PlayerStance& stance, double stride) {
    const double swing = kPlayerSwingReach * stance.stride * stride;
    return {kPlayerNeckHeight, stance.head_pitch / kDegreesPerRadian, 0, swing, swing, kPlayerArmSpread,
            -kPlayerArmSpread};
  }

  [[gnu::flatten]] void add_part(const BodyPart& part, const ModelSpace& space) {
    wrap_skin(placed_box(space, part.low, part.size, grid_), part, skin_, &eye_, [&](raster::Quad& quad) {
      quad.exposure = exposure_;
      quads_.front() = quad;
      quads_ = quads_.subspan(1);
    });
  }

  std::span<raster::Quad> quads_;  ///< The quads that are not yet written.
  const Image& skin_;
  Point eye_;
  FloatGrid grid_;
  raster::Exposure exposure_;
};

/// Near figures come first, so that they hide the others before those fetch texels. Within a band of depth they go from
/// left to right, since the rasterizer bounds neighbours in the list together.
std::uint32_t drawing_rank(double depth, double sideways) {
  const double ahead = depth + 2 * kFigureRadius;
  // A float's exponent and the first bit of its fraction make two bands for each doubling of the depth.
  constexpr int kLowerFractionBits = 22;
  const std::uint32_t band = std::bit_cast<std::uint32_t>(static_cast<float>(ahead)) >> kLowerFractionBits;
  constexpr double kStepsPerSlope = 4096;
  const double across = std::clamp(sideways / ahead * kStepsPerSlope + (INT16_MAX + 1), 0.0, double{UINT16_MAX});
  return band << 16 | static_cast<std::uint32_t>(across);
}

}  // namespace

void FigureModels::build(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack,
                         const ViewWedge& wedge) {
  order_.clear();
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    const glm::dvec2 place = wedge.place_of(view.figures[index].feet);
    if (wedge.may_show(place, kFigureRadius))
      order_.push_back(std::uint64_t{drawing_rank(place.y, place.x)} << 32 | index);
  }
  std::sort(order_.begin(), order_.end());

  quads.resize(order_.size() * kQuadsPerFigure);
  const auto build_one = [&](int at) {
    const Figure& figure = view.figures[static_cast<std::uint32_t>(order_[at])];
    FigureBuilder(std::span(quads).subspan(at * kQuadsPerFigure, kQuadsPerFigure), figure, view, pack).add(figure);
  };
  parallel_for(static_cast<int>(order_.size()), build_one, kFiguresPerTask);
  add_avatars(quads, view, pack, wedge);
}

}  // namespace softvox
