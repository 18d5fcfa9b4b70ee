// The orthographic projection: all rays are parallel. ParallelRays in view.h has the formulas, and perspective.h
// describes the interface that the two share.
//
// A crossing time is a plane's key minus the ray's lead, and the lead is a column's part plus a row's part. So nothing
// is divided, and nothing is kept for each sample.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernel/depth.h"
#include "kernel/projection/sample_positions.h"

namespace softvox::raster::SOFTVOX_KERNEL {

struct Orthographic {
  static constexpr float kDepthFactor = 1;

  struct Rows : SampleRows {
    ParallelRays parallel;
    std::array<Floats, 3> fixed_direction;  ///< The direction times kFixedOne.
    std::array<PerRow<Floats>, 3> lead;     ///< Along x and z, it lacks the part that comes from the column.

    void generate(const View& view, int first_y) {
      place(view, first_y);
      parallel = view.parallel;
      for (int axis = 0; axis < 3; ++axis) fixed_direction[axis] = view.parallel.direction[axis] * kFixedOne;
      for_each_packet(kFirstColumn, [&](Packet packet) {
        for (int axis = 0; axis < 3; ++axis)
          lead[axis][packet] =
              view.parallel.on_lattice(y[packet] * view.parallel.lead.per_row[axis]) - view.parallel.time_step / 2;
        lead[1][packet] += view.parallel.on_lattice(view.parallel.lead.middle[1]);  // It is the same in every column.
      });
    }
  };

  class Rays : public SamplePositions<Rows> {
   public:
    void generate(const View& view, const Rows& its_rows, int first_x) {
      const ParallelRays& parallel = view.parallel;
      place(view, its_rows, first_x, [&](Packet packet, const Floats& position) {
        column_x_[packet] = parallel.on_lattice(position * parallel.lead.per_column[0] + parallel.lead.middle[0]);
        column_z_[packet] = parallel.on_lattice(position * parallel.lead.per_column[2] + parallel.lead.middle[2]);
      });
    }

    void prepare(Packet /*packet*/) {}

    template <int axis>
    Floats along(Packet /*packet*/) const {
      return {rows().parallel.direction[axis]};
    }

    template <int axis>
    Floats inverse(Packet /*packet*/) const {
      return {rows().parallel.inverse[axis]};
    }

    template <int axis>
    Floats fresh_inverse(Packet packet) const {
      return inverse<axis>(packet);
    }

    template <int axis>
    Floats crossing(const Floats& key, Packet packet) const {
      return key - lead<axis>(packet);
    }

    template <int axis>
    Floats depth_at(float key, Packet packet, float factor = 1) const {
      return depth_of(crossing<axis>(key, packet), axis) * factor;
    }

    template <int axis>
    Floats offset_to(float key, Packet packet) const {
      return crossing<axis>(key, packet) * along<axis>(packet);
    }

    template <class OnAxis>
    Floats position(const Floats& depth, Packet packet, const OnAxis& on_axis) const {
      // Without its axis bits the depth is an exact time again, so the rows' parts cancel here as they do in coverage.
      // That keeps the borders between texels as straight as those between faces.
      const auto& [x, y, z] = rows().fixed_direction;
      return (as<Floats>(as<Words>(depth) & ~kAxisBits) + lead_on(packet, on_axis)) * on_axis(x, y, z);
    }

    template <class OnAxis>
    Crossing crossing_on(const Floats& offset, Packet packet, const OnAxis& on_axis) const {
      const Floats its_inverse = on_axis(inverse<0>(packet), inverse<1>(packet), inverse<2>(packet));
      return {rows().parallel.on_lattice(offset * its_inverse) - lead_on(packet, on_axis), its_inverse > 0.0F};
    }

    /// Parallel rays would all see one point of the sky, so the sky is drawn as a perspective camera would see it.
    template <int axis>
    Floats to_sky(const View& view, Packet packet) const {
      const Floats row = y(packet) * view.per_row[axis] + view.forward[axis];
      return axis == 1 ? row : x(packet) * view.per_column[axis] + row;
    }
    Floats inverse_sky_rise(const View& view, Packet packet) const { return inverse_of(to_sky<1>(view, packet)); }

   private:
    template <int axis>
    Floats lead(Packet packet) const {
      if constexpr (axis == 1) return rows().lead[1][packet];
      return (axis == 0 ? column_x_ : column_z_)[packet] + rows().lead[axis][packet];
    }

    template <class OnAxis>
    Floats lead_on(Packet packet, const OnAxis& on_axis) const {
      return on_axis(lead<0>(packet), lead<1>(packet), lead<2>(packet));
    }

    PerColumn column_x_;
    PerColumn column_z_;
  };

  static Floats point_on_ray(const View& view, int axis, const Floats& x, const Floats& y) {
    const ParallelRays::Gradients& origin = view.parallel.origin;
    return x * origin.per_column[axis] + (y * origin.per_row[axis] + origin.middle[axis]);
  }

  /// Faces that are exactly edge-on are never seen.
  static bool may_face_rays(const View& view, int axis, bool positive, float /*low*/, float /*high*/) {
    return positive ? view.forward[axis] < 0 : view.forward[axis] > 0;
  }

  static bool comes_from_above(const View& view, int axis, float /*coordinate*/) { return view.forward[axis] < 0; }

  static float reach_on_level(const View& view, float key, int first_y) {
    const Nearness nearness = nearness_of(view, 1, key);
    const auto at_row = [&](int row) {
      return nearness.function.per_row * centred(row, view.height) + nearness.function.middle;
    };
    const float furthest = nearness.error - std::min(at_row(first_y), at_row(first_y + kTileSide));
    return furthest < 0 ? -1 : furthest + view.parallel.extent;
  }

  static constexpr float kLeastNearness = -kNothingHit;

  /// The nearness of a plane is its depth with the sign changed: the lead minus the key. cover/stamp_edges.h derives
  /// the error.
  static Nearness nearness_of(const View& view, int axis, float key) {
    const ParallelRays::Gradients& lead = view.parallel.lead;
    const auto furthest = [](int samples) { return static_cast<float>(samples) / 2 + 2; };
    const float greatest_lead =
        std::abs(lead.per_column[axis]) * furthest(view.width) + std::abs(lead.per_row[axis]) * furthest(view.height);
    return {{lead.per_column[axis], lead.per_row[axis], lead.middle[axis] - key},
            2 * view.parallel.time_step + 0x1p-19F * (std::abs(key) + greatest_lead)};
  }

  static float depth_at_nearness(float nearness) { return std::max(-nearness, 0.0F); }

  template <class Value>
  static Value footprint(const Value& /*depth*/) {
    return Value(1);
  }

  static float slant(const View& view, int axis, float /*key*/, float /*depth*/) {
    return std::abs(view.parallel.inverse[axis]);
  }

  /// This is the distance from which a lens of 70 degrees would see as many blocks from top to bottom.
  static Floats apparent_distance(const View& view, const Floats& /*depth*/) {
    return {static_cast<float>(view.height) / (view.scale * 1.4F)};
  }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
