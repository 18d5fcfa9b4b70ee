// The perspective projection: every ray starts at the eye. View has the formulas, and orthographic.h the same
// interface.
//
// A crossing time is a plane's offset from the eye times the inverse of the ray's component. The inverses depend on the
// sample alone, so they are worked out once for each stamp that is tested, and a crossing then takes one
// multiplication.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernel/depth.h"
#include "kernel/projection/sample_positions.h"

namespace softvox::raster::SOFTVOX_KERNEL {

struct Perspective {
  /// Rays::position() takes depths times this. Scaling the depth, and not the result, saves a step for each coordinate.
  static constexpr float kDepthFactor = kFixedOne;

  /// What the rays of a strip have in common.
  struct Rows : SampleRows {
    std::array<PerRow<Floats>, 3> along;  ///< The rays' components, without the part that comes from the column.
    PerRow<Floats> inverse_y;

    void generate(const View& view, int first_y) {
      place(view, first_y);
      for_each_packet(kFirstColumn, [&](Packet packet) {
        for (int axis = 0; axis < 3; ++axis) along[axis][packet] = y[packet] * view.per_row[axis] + view.forward[axis];
        inverse_y[packet] = inverse_of(along[1][packet]);
      });
    }
  };

  /// The rays of one tile.
  class Rays : public SamplePositions<Rows> {
   public:
    void generate(const View& view, const Rows& its_rows, int first_x) {
      place(view, its_rows, first_x, [&](Packet packet, const Floats& position) {
        column_x_[packet] = position * view.per_column[0];
        column_z_[packet] = position * view.per_column[2];
      });
    }

    /// Must be called for a packet before inverse() or crossing() is.
    void prepare(Packet packet) {
      inverse_x_[packet] = fresh_inverse<0>(packet);
      inverse_z_[packet] = fresh_inverse<2>(packet);
    }

    /// One component of the rays' direction, which is scaled so that time along a ray is depth along the view.
    template <int axis>
    Floats along(Packet packet) const {
      if constexpr (axis == 1) return rows().along[1][packet];
      return (axis == 0 ? column_x_ : column_z_)[packet] + rows().along[axis][packet];
    }

    /// The inverse of along().
    template <int axis>
    const Floats& inverse(Packet packet) const {
      if constexpr (axis == 1) return rows().inverse_y[packet];
      return (axis == 0 ? inverse_x_ : inverse_z_)[packet];
    }

    /// The same value, in a packet that need not have been prepared.
    template <int axis>
    Floats fresh_inverse(Packet packet) const {
      return axis == 1 ? rows().inverse_y[packet] : inverse_of(along<axis>(packet));
    }

    /// The time at which the rays cross the plane across `axis` that has `key`.
    template <int axis>
    Floats crossing(const Floats& key, Packet packet) const {
      return key * inverse<axis>(packet);
    }

    /// The depth of that plane times `factor`, which is a power of two. The packet need not have been prepared.
    template <int axis>
    Floats depth_at(float key, Packet packet, float factor = 1) const {
      return depth_of(fresh_inverse<axis>(packet) * (key * factor), axis);
    }

    /// The offset of that plane from where the rays start.
    template <int axis>
    Floats offset_to(float key, Packet /*packet*/) const {
      return {key};
    }

    /// The offset from the eye of the rays' points at a depth, in the units of kFixedOne. In each lane it is along the
    /// axis that `on_axis(x, y, z)` picks.
    template <class OnAxis>
    Floats position(const Floats& scaled_depth, Packet packet, const OnAxis& on_axis) const {
      return scaled_depth * on_axis(along<0>(packet), along<1>(packet), along<2>(packet));
    }

    /// The crossing of the planes that are `offset` from the eye, across the axis that `on_axis` picks in each lane.
    template <class OnAxis>
    Crossing crossing_on(const Floats& offset, Packet packet, const OnAxis& on_axis) const {
      const Floats its_inverse = inverse_of(on_axis(along<0>(packet), along<1>(packet), along<2>(packet)));
      return {offset * its_inverse, its_inverse > 0.0F};
    }

    /// One component of the direction in which the samples see the sky, and the inverse of its y.
    template <int axis>
    Floats to_sky(const View& /*view*/, Packet packet) const {
      return along<axis>(packet);
    }
    Floats inverse_sky_rise(const View& /*view*/, Packet packet) const { return inverse<1>(packet); }

   private:
    PerColumn column_x_;
    PerColumn column_z_;
    PerSample<Floats> inverse_x_;
    PerSample<Floats> inverse_z_;
  };

  /// One coordinate of a point on the rays of the samples at (x, y), as an offset from the eye.
  static Floats point_on_ray(const View& view, int axis, const Floats& x, const Floats& y) {
    return x * view.per_column[axis] + (y * view.per_row[axis] + view.forward[axis]);
  }

  /// Whether any face across `axis` whose plane is from `low` to `high` can be turned towards the rays.
  static bool may_face_rays(const View& view, int axis, bool positive, float low, float high) {
    return positive ? view.eye[axis] >= low : view.eye[axis] < high;
  }

  /// Whether a ray that crosses the plane at `coordinate` comes from its positive side.
  static bool comes_from_above(const View& view, int axis, float coordinate) { return view.eye[axis] >= coordinate; }

  /// Bounds how far from the eye, along any axis, the strip that starts at the row `first_y` sees the horizontal plane
  /// that has `key`. The result is negative if the strip cannot see the plane.
  static float reach_on_level(const View& view, float key, int first_y) {
    const float top = rise_of_row(view, first_y) / key;  // These are nearnesses.
    const float bottom = rise_of_row(view, first_y + kTileSide) / key;
    return top < 0 && bottom < 0 ? -1 : view.longest_ray * depth_at_nearness(std::min(top, bottom));
  }

  /// No visible surface is less near than this.
  static constexpr float kLeastNearness = 0;

  /// The nearness of a plane is the inverse of its depth, which is the ray's component over the plane's key.
  static Nearness nearness_of(const View& view, int axis, float key) {
    const float per_ray = 1 / key;
    return {{view.per_column[axis] * per_ray, view.per_row[axis] * per_ray, view.forward[axis] * per_ray},
            ray_error(view) * std::abs(per_ray)};
  }

  static float depth_at_nearness(float nearness) { return 1 / std::max(nearness, 1 / kNothingHit); }

  /// Bounds the rounding in a linear function of a ray's components, for each unit of the function's coefficients.
  /// cover/stamp_edges.h derives it.
  static float ray_error(const View& view) { return 0x1p-18F * view.longest_ray; }

  /// The width of a sample at `depth` in blocks, times View::scale.
  template <class Value>
  static Value footprint(const Value& depth) {
    return depth;
  }

  /// The size of the inverse of the component along `axis`, of a ray that meets the plane with `key` at `depth`.
  static float slant(const View& /*view*/, int /*axis*/, float key, float depth) { return depth / std::abs(key); }

  /// How far away a surface at `depth` looks. Fine detail fades out by this.
  static Floats apparent_distance(const View& /*view*/, const Floats& depth) { return depth; }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
