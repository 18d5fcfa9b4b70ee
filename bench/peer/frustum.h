// A camera, as OpenGL and culling need it.
#pragma once

#include <array>
#include <glm/vec4.hpp>

#include "geometry.h"

namespace softvox::peer {

class Frustum {
 public:
  Frustum(const raster::Camera& camera, const glm::ivec2& size) : eye_(vector_of(camera.eye)) {
    const raster::Angle& yaw = camera.yaw;
    const raster::Angle& pitch = camera.pitch;
    const Point right(yaw.cosine, 0, yaw.sine);
    const Point ahead(yaw.sine * pitch.cosine, -pitch.sine, -yaw.cosine * pitch.cosine);
    const glm::dvec2 spread = camera.tan_half_fov * glm::dvec2(size) / static_cast<double>(size.y);
    ahead_ = ahead;
    across_ = right / spread.x;
    down_ = glm::cross(ahead, right) / spread.y;
    longest_ray_ = static_cast<float>(glm::length(Point(spread, 1)));
  }

  const glm::vec3& eye() const { return eye_; }

  /// The length of the ray through a corner of the picture, at a depth of 1.
  float longest_ray() const { return longest_ray_; }

  /// False only if none of the box can be seen.
  bool meets(const glm::vec3& low, const glm::vec3& high) const {
    for (const glm::vec3& inwards : {ahead_ + across_, ahead_ - across_, ahead_ + down_, ahead_ - down_})
      if (glm::dot(inwards, glm::mix(low, high, glm::greaterThan(inwards, glm::vec3(0))) - eye_) < 0) return false;
    return true;
  }

  /// No point of the box that can be seen is less deep along the view.
  float least_depth(const glm::vec3& low, const glm::vec3& high) const {
    return glm::distance(eye_, glm::clamp(eye_, low, high)) / longest_ray_;
  }

  /// The rows of the matrix to clip space, with no far plane. Its y runs down, so that the first row read is the top.
  std::array<glm::vec4, 4> matrix(float near) const {
    const auto row = [&](const glm::vec3& axis, float shift) { return glm::vec4(axis, shift - glm::dot(axis, eye_)); };
    return {row(across_, 0), row(down_, 0), row(ahead_, -2 * near), row(ahead_, 0)};
  }

 private:
  glm::vec3 eye_;
  glm::vec3 ahead_{};
  glm::vec3 across_{};  ///< Scaled so that the picture's edge is at 1 for a depth of 1, as is `down_`.
  glm::vec3 down_{};
  float longest_ray_ = 1;
};

}  // namespace softvox::peer
