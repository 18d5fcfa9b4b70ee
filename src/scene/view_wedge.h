#pragma once

#include <cmath>

#include "scene/world_view.h"

namespace softvox {

/// The space between a view's left and right edges, for leaving out models that cannot be seen.
class ViewWedge {
 public:
  /// The view reaches `half_width` to each side for each block of depth, or at every depth if it is orthographic.
  ViewWedge(const WorldView& view, double half_width)
      : eye_(view.camera.eye),
        right_(view.camera.right()),
        forward_(view.camera.forward()),
        half_width_(half_width),
        is_orthographic_(view.ortho_scale) {}

  /// How far a point is to the right of the eye, and how far ahead of it.
  glm::dvec2 place_of(const Point& point) const {
    return {glm::dot(point - eye_, right_), glm::dot(point - eye_, forward_)};
  }

  /// Whether anything within `radius` of such a place may be in view.
  bool may_show(const glm::dvec2& place, double radius) const {
    const double reach = is_orthographic_ ? half_width_ : (place.y + radius) * half_width_;
    return place.y >= -radius && std::abs(place.x) - radius <= reach;
  }

 private:
  Point eye_;
  Point right_;
  Point forward_;
  double half_width_;
  bool is_orthographic_;
};

}  // namespace softvox
