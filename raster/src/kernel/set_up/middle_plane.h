// Projects rays and faces onto a plane through the middle of a chunk, for cover/face_sieve.h.
//
// A face that is parallel to that plane is projected along the rays, and so stays an axis-aligned rectangle. A ray
// becomes a point, and it meets the face if that point is in the rectangle. On the screen the same face would be a
// slanted shape that fills only part of its bounds.
//
// Coordinates on the plane are 16-bit integers. Rays and faces are rounded and clamped to them by the same steps, none
// of which ever reverses the order of two values. So that can put a point into a rectangle, but never take it out.
#pragma once

#include <array>
#include <cmath>

#include "kernel/set_up/chunk_bounds.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Points on the plane, along its u and v axes. Only the low half of each lane counts, but whole lanes compare alike.
struct PlanePoints {
  Words u;
  Words v;
};

struct PlaneRectangles {
  PlanePoints low;
  PlanePoints high;
};

class MiddlePlane {
 public:
  /// The plane lies across `axis`. Rectangles are widened by `margin` blocks.
  MiddlePlane(const View& view, const Axes& corner, int axis, float margin)
      : axis_(axis), corner_(corner[axis]), eye_(view.eye[axis]) {
    const auto middle = [&](int along) { return corner[along] + kChunkSide / 2.0F - view.eye[along]; };
    scale_ = kOrthographic ? kStepsPerBlock : std::abs(middle(axis)) * kStepsPerBlock;
    const auto side = [&](int along) {
      const float slope = kOrthographic ? view.parallel.direction[along] * view.parallel.inverse[axis] : 0;
      // In an orthographic view, rounding also moves a face along its normal, which its slant magnifies.
      const float widening = kOrthographic ? margin * (1 + std::abs(slope)) : margin;
      const float centre = kOrthographic ? middle(along) - middle(axis) * slope : middle(along);
      const float start = corner[along] - view.eye[along];
      return Side{slope, kZero + 0x8000 - centre * kStepsPerBlock, start - widening, start + 1 + widening};
    };
    u_ = side(u_axis(axis));
    v_ = side(v_axis(axis));
  }

  /// Projects points that are given as offsets from the eye. In perspective, a ray's direction is such a point.
  PlanePoints project(const std::array<Floats, 3>& offset) const {
    return project(offset[axis_] + kRayBias, offset[u_axis(axis_)], offset[v_axis(axis_)]);
  }

  /// The offset from the eye of planes that are `blocks` from the chunk's corner.
  Floats offset_of(const Floats& blocks) const { return offset_from(eye_, blocks + corner_); }

  /// Projects faces whose planes have `offset`. The extents are their first and last blocks in the chunk.
  PlaneRectangles project(const Floats& offset, const Extent& u, const Extent& v) const {
    return {project(offset, u.low + u_.before, v.low + v_.before),
            project(offset, u.high + u_.after, v.high + v_.after)};
  }

 private:
  static constexpr float kStepsPerBlock = 256;
  static constexpr float kZero = 0x1p23F;  ///< Floats from here up are whole numbers, which their low bits count.

  struct Side {
    float slope;   ///< How far parallel rays move along this side for each block along the normal.
    float bias;    ///< Puts the chunk in the middle of the coordinates' range.
    float before;  ///< Adding these to a block's place in the chunk gives the offsets of its widened borders.
    float after;
  };

  PlanePoints project(const Floats& normal, const Floats& u, const Floats& v) const {
    const Floats factor = kOrthographic ? Floats(scale_) : divide(Floats(scale_), abs(normal));
    const auto steps = [&](const Floats& offset, const Side& side) {
      const Floats seen = (kOrthographic ? offset - normal * side.slope : offset) * factor;
      return as<Words>(clamp(seen + side.bias, kZero, kZero + 0xFFFF));
    };
    return {steps(u, u_), steps(v, v_)};
  }

  int axis_;
  float corner_;
  float eye_;
  float scale_;
  Side u_;
  Side v_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
