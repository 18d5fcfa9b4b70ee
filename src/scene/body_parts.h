// The boxes that a human body is built from, and how a skin is wrapped around each.
//
// Model space is right-handed, with y down and the front towards -z. Its origin is at the neck, and its unit is a
// texel of a skin that is 64 texels wide.
#pragma once

#include "base/skin.h"
#include "scene/model_quad.h"
#include "scene/model_space.h"

namespace softvox {

struct BodyPart {
  glm::ivec3 low;  ///< The low corner of its box, measured from the pivot.
  glm::ivec3 size;
  Point pivot;
  glm::ivec2 skin;  ///< The top left of its unfolded box in the skin.
};

inline constexpr BodyPart kHead{{-4, -8, -4}, {8, 8, 8}, {0, 0, 0}, {0, 0}};
inline constexpr BodyPart kTorso{{-4, 0, -2}, {8, 12, 4}, {0, 0, 0}, {16, 16}};
inline constexpr BodyPart kRightArm{{-3, -2, -2}, {4, 12, 4}, {-5, 2, 0}, {40, 16}};
inline constexpr BodyPart kLeftArm{{-1, -2, -2}, {4, 12, 4}, {5, 2, 0}, {40, 16}};
inline constexpr BodyPart kRightLeg{{-2, 0, -2}, {4, 12, 4}, {-2, 12, 0}, {0, 16}};
inline constexpr BodyPart kLeftLeg{{-2, 0, -2}, {4, 12, 4}, {2, 12, 0}, {0, 16}};

// A player walks calmly, and does not bounce. The angles are in radians.
inline constexpr double kPlayerNeckHeight = 24;
inline constexpr double kPlayerSwingReach = 0.8;
inline constexpr double kPlayerArmSpread = 0.06;

/// The space of a body whose neck is at `neck`, and which faces along (sine, 0, cosine). `unit` is in blocks.
inline ModelSpace body_space(const Point& neck, const SineCosine& facing, double unit) {
  return {
      neck,
      {unit * Point(facing.cosine, 0, -facing.sine), Point(0, -unit, 0), -unit * Point(facing.sine, 0, facing.cosine)}};
}

/// A box in the world: one corner, and the edges that leave it along the model's three axes.
struct PlacedBox {
  Point low, x, y, z;
};

inline PlacedBox placed_box(const ModelSpace& space, const Point& low, const Point& size, const FloatGrid& grid) {
  return {grid.rounded(space.place(low)), grid.rounded(space.axes[0] * size.x), grid.rounded(space.axes[1] * size.y),
          grid.rounded(space.axes[2] * size.z)};
}

/// Calls `add` with a quad for each side of the box that is turned to `eye`, or for all six if `eye` is null.
template <class Add>
void wrap_skin(const PlacedBox& box, const BodyPart& part, const Image& skin, const Point* eye, const Add& add) {
  const int scale = skin.width / Skin::kUsualWidth;
  const raster::Texture texture{skin.pixels.data(), skin.width, skin.height, skin.width};
  const auto add_side = [&](const Parallelogram& shape, int left, int top, int width, int height) {
    raster::Quad quad = quad_of(
        shape, texture.part((part.skin.x + left) * scale, (part.skin.y + top) * scale, width * scale, height * scale));
    quad.two_sided = true;  // Skins draw undersides as seen from above.
    add(quad);
  };

  const Point to_eye = eye ? *eye - box.low : Point(0);
  const auto sees_low = [&](const Point& edge) { return !eye || glm::dot(to_eye, edge) < 0; };
  const auto sees_high = [&](const Point& edge) {
    return !eye || (!sees_low(edge) && glm::dot(to_eye - edge, edge) > 0);
  };
  const auto& [low, x, y, z] = box;
  const int w = part.size.x;
  const int h = part.size.y;
  const int d = part.size.z;
  if (sees_low(y)) add_side({low + z, x, -z}, d, 0, w, d);
  if (sees_high(y)) add_side({low + y + z, x, -z}, d + w, 0, w, d);
  if (sees_low(x)) add_side({low + z, -z, y}, 0, d, d, h);
  if (sees_low(z)) add_side({low, x, y}, d, d, w, h);
  if (sees_high(x)) add_side({low + x, z, y}, d + w, d, d, h);
  if (sees_high(z)) add_side({low + x + z, -x, y}, 2 * d + w, d, w, h);
}

}  // namespace softvox
