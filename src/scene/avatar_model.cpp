#include "scene/avatar_model.h"

#include <numbers>

#include "scene/block_model.h"
#include "scene/body_parts.h"

namespace softvox {
namespace {

/// In blocks. It is ClassiCube's, so that an avatar fits the seat or the pedestal that a server has built for it.
constexpr double kAvatarUnit = 1.0 / 16;
constexpr double kAvatarRadius = 2.5;  // In blocks: at a scale of 1, no part is further from the feet.
constexpr double kSwingRadiansPerBlock = 1.9;

// These are in model units.
constexpr double kSeatedNeckHeight = 14;
constexpr double kCarriedBlockSide = 5.5;
constexpr Point kCarriedBlockMiddle{-1, 10, -2.5};  // From the right shoulder.

/// Where a part's second layer is in the skin, and how far it stands off. The distances differ so that no two layers
/// lie in one plane.
struct OuterLayer {
  glm::ivec2 skin;
  double gap;
};

constexpr OuterLayer kHat{{32, 0}, 0.5};
constexpr OuterLayer kJacket{{16, 32}, 0.4};
constexpr OuterLayer kRightSleeve{{40, 32}, 0.32};
constexpr OuterLayer kLeftSleeve{{48, 48}, 0.32};
constexpr OuterLayer kRightTrouserLeg{{0, 32}, 0.26};
constexpr OuterLayer kLeftTrouserLeg{{0, 48}, 0.2};

// Where a square skin has the left limbs.
constexpr glm::ivec2 kOwnLeftArm{32, 48};
constexpr glm::ivec2 kOwnLeftLeg{16, 48};

/// In radians: how far a limb is raised to the front, and how far out to its side.
struct LimbPose {
  double raise;
  double spread;
};

struct LimbPoses {
  LimbPose right_arm, left_arm, right_leg, left_leg;
};

LimbPoses limb_poses_of(const AvatarFigure& avatar) {
  const double swing = kPlayerSwingReach * avatar.stride * sin_cos_radians(kSwingRadiansPerBlock * avatar.walked).sine;
  LimbPoses poses{{swing, kPlayerArmSpread}, {-swing, kPlayerArmSpread}, {-swing, 0}, {swing, 0}};
  const AvatarShape shape = avatar.model.shape;
  if (shape == AvatarShape::sitting) poses.right_leg = poses.left_leg = {1.5, 0.1};
  if (shape == AvatarShape::corpse) poses = {{0, 0.2}, {0, 0.2}, {0, 0.15}, {0, 0.15}};
  if (shape == AvatarShape::holding) poses.right_arm = {0.5 + swing / 4, 0};
  if (shape == AvatarShape::zombie) poses.right_arm = poses.left_arm = {std::numbers::pi / 2, 0};
  return poses;
}

class AvatarBuilder {
 public:
  AvatarBuilder(std::vector<raster::Quad>& quads, const AvatarFigure& avatar, const WorldView& view,
                const TexturePack& pack)
      : quads_(quads),
        avatar_(avatar),
        pack_(pack),
        kind_(view.world.kinds()[avatar.model.block]),
        skin_(avatar.model.shape == AvatarShape::zombie ? nullptr : avatar.skin),
        image_(skin_                                       ? skin_->image
               : avatar.model.shape == AvatarShape::zombie ? pack.skin
                                                           : pack.player_skin),
        eye_(view.eye_for(avatar.feet)),
        grid_(avatar.feet, kAvatarRadius * avatar.model.scale) {}

  void add() {
    const AvatarShape shape = avatar_.model.shape;
    const double scale = avatar_.model.scale;
    if (shape == AvatarShape::block) {
      return add_block(
          {avatar_.feet + Point(0, scale / 2, 0), {Point(scale, 0, 0), Point(0, scale, 0), Point(0, 0, scale)}});
    }
    const double unit = kAvatarUnit * scale;
    const SineCosine facing = sin_cos_degrees(180 - avatar_.yaw);
    const SineCosine nod = sin_cos_degrees(avatar_.pitch);
    if (shape == AvatarShape::head) {
      // With no neck, it turns about its middle.
      const double half = kHead.size.y / 2.0;
      const ModelSpace middle = body_space(avatar_.feet + Point(0, half * unit, 0), facing, unit).turned(0, nod);
      return add_head({middle.place({0, half, 0}), middle.axes});
    }
    const double body_unit = shape == AvatarShape::chibi ? unit / 2 : unit;
    const double neck_height = shape == AvatarShape::sitting ? kSeatedNeckHeight : kPlayerNeckHeight;
    const Point neck = avatar_.feet + Point(0, neck_height * body_unit, 0);
    add_head(body_space(neck, facing, unit).turned(0, nod));
    add_body(body_space(neck, facing, body_unit));
  }

 private:
  void add_head(const ModelSpace& space) {
    add_part(kHead, space);
    if (skin_ && skin_->has_hat) add_layer(kHead, kHat, space);
  }

  void add_body(const ModelSpace& body) {
    BodyPart right_arm = kRightArm;
    BodyPart left_arm = kLeftArm;
    BodyPart left_leg = kLeftLeg;
    if (skin_ && skin_->has_slim_arms) {
      right_arm.size.x = left_arm.size.x = kRightArm.size.x - 1;
      right_arm.low.x += 1;
    }
    const bool mirrors_left = image_.height < image_.width;
    if (!mirrors_left) {
      left_arm.skin = kOwnLeftArm;
      left_leg.skin = kOwnLeftLeg;
    }

    const auto add_clothed = [&](const BodyPart& part, const OuterLayer& layer, const LimbPose& pose) {
      const bool is_left = part.pivot.x > 0;
      const ModelSpace space = ModelSpace{body.place(part.pivot), body.axes}
                                   .turned(0, sin_cos_radians(-pose.raise))
                                   .turned(2, sin_cos_radians(is_left ? -pose.spread : pose.spread));
      add_part(part, space, is_left && mirrors_left);
      if (skin_ && skin_->has_clothes) add_layer(part, layer, space);
      return space;
    };
    const LimbPoses poses = limb_poses_of(avatar_);
    add_clothed(kTorso, kJacket, {0, 0});
    const ModelSpace shoulder = add_clothed(right_arm, kRightSleeve, poses.right_arm);
    add_clothed(left_arm, kLeftSleeve, poses.left_arm);
    add_clothed(kRightLeg, kRightTrouserLeg, poses.right_leg);
    add_clothed(left_leg, kLeftTrouserLeg, poses.left_leg);

    if (avatar_.model.shape == AvatarShape::holding) {
      const auto& [across, down, back] = shoulder.axes;
      add_block({shoulder.place(kCarriedBlockMiddle),
                 {kCarriedBlockSide * across, -kCarriedBlockSide * down, -kCarriedBlockSide * back}});
    }
  }

  /// It is opaque whatever the skin's alpha, so that no skin makes a player invisible.
  void add_part(const BodyPart& part, const ModelSpace& space, bool is_mirrored = false) {
    PlacedBox box = placed_box(space, part.low, part.size, grid_);
    if (is_mirrored) box = {box.low + box.x, -box.x, box.y, box.z};
    wrap_skin(box, part, image_, &eye_, [&](const raster::Quad& quad) { quads_.push_back(quad); });
  }

  /// A layer has all six sides, since those at the back show through the holes in front.
  void add_layer(BodyPart part, const OuterLayer& layer, const ModelSpace& space) {
    part.skin = layer.skin;
    const PlacedBox box = placed_box(space, Point(part.low) - layer.gap, Point(part.size) + 2 * layer.gap, grid_);
    wrap_skin(box, part, image_, nullptr, [&](raster::Quad& quad) {
      quad.blend = raster::Blend::cut_out;
      quads_.push_back(quad);
    });
  }

  /// The origin of `space` is the block's middle.
  void add_block(ModelSpace space) {
    space.origin = grid_.rounded(space.place(Point(-0.5)));
    for (Point& axis : space.axes) axis = grid_.rounded(axis);
    add_block_model(quads_, kind_, pack_, space, eye_);
  }

  std::vector<raster::Quad>& quads_;
  const AvatarFigure& avatar_;
  const TexturePack& pack_;
  const BlockKind& kind_;
  const Skin* skin_;  ///< Null if it wears one of the pack's.
  const Image& image_;
  Point eye_;
  FloatGrid grid_;
};

}  // namespace

void add_avatars(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack,
                 const ViewWedge& wedge) {
  for (const AvatarFigure& avatar : view.avatars) {
    const bool is_in_range = glm::all(glm::lessThanEqual(glm::abs(avatar.feet), Point(kMaxEyeCoordinate)));
    if (!is_in_range || !wedge.may_show(wedge.place_of(avatar.feet), kAvatarRadius * avatar.model.scale)) continue;
    const std::size_t first = quads.size();
    AvatarBuilder(quads, avatar, view, pack).add();

    // Servers round positions, so the feet may be just inside the ground, where there is no light.
    const Point middle = avatar.feet + Point(0, avatar.model.height(view.world.kinds()) / 2, 0);
    const raster::Exposure exposure = exposure_at(view.world, middle);
    for (raster::Quad& quad : std::span(quads).subspan(first)) quad.exposure = exposure;
  }
}

}  // namespace softvox
