#pragma once

#include "cells.h"
#include "view.h"

namespace softvox::raster::SOFTVOX_ISA {

inline Floats inverse_of(const Floats& slope) { return divide(Floats(1), slope + kLeastSlope); }

/// As View has it, of one plane or a vector of them.
template <class Value, class Eye>
Value offset_from(const Eye& eye, const Value& plane) {
  return (plane - eye) - kLeastOffset;
}

/// The tile's rays, by View's formulas.
class Rays {
 public:
  /// `first_x` and `first_y` are the tile's corner, in samples.
  void aim(const View& view, int first_x, int first_y) {
    const Floats lane_x = to_floats(lane_numbers() & (kCellSide - 1));
    const Floats lane_y = to_floats(lane_numbers() >> 2);
    for (unsigned step = 0; step < kTileCells; ++step) {
      const Spot column{step, 0};
      x_[column] = lane_x + centred(first_x + static_cast<int>(step) * kCellSide, view.width);
      column_x_[column] = x_[column] * view.per_column[0];
      column_z_[column] = x_[column] * view.per_column[2];
      for (unsigned part = 0; part < kVectorsPerCell; ++part) {
        const Spot row{step * kTileCells, part};
        y_[row] =
            lane_y + centred(first_y + static_cast<int>(step * kCellSide + part * kLanes / kCellSide), view.height);
        for (int axis = 0; axis < 3; ++axis) rows_[axis][row] = y_[row] * view.per_row[axis] + view.forward[axis];
        inverse_y_[row] = inverse_of(rows_[1][row]);
      }
    }
  }

  /// Makes inverse<0> and inverse<2> ready.
  void invert(Spot spot) {
    inverse_x_[spot] = fresh_inverse<0>(spot);
    inverse_z_[spot] = fresh_inverse<2>(spot);
  }

  /// The position of the sample `index` of `count`, from the middle of the frame.
  static float centred(int index, int count) { return static_cast<float>(2 * index + 1 - count) * 0.5F; }

  /// The y of the rays in one row of the frame's samples. It needs no aim().
  static float rise(const View& view, int row) { return centred(row, view.height) * view.per_row[1] + view.forward[1]; }

  const Floats& x(Spot spot) const { return x_[spot]; }
  const Floats& y(Spot spot) const { return y_[spot]; }

  template <int axis>
  Floats along(Spot spot) const {
    if constexpr (axis == 1) return rows_[1][spot];
    return (axis == 0 ? column_x_ : column_z_)[spot] + rows_[axis][spot];
  }

  template <int axis>
  const Floats& inverse(Spot spot) const {
    if constexpr (axis == 1) return inverse_y_[spot];
    return (axis == 0 ? inverse_x_ : inverse_z_)[spot];
  }

  /// The same, in any cell.
  template <int axis>
  Floats fresh_inverse(Spot spot) const {
    return axis == 1 ? inverse_y_[spot] : inverse_of(along<axis>(spot));
  }

 private:
  ByColumn x_;
  ByRow<Floats> y_;
  ByColumn column_x_;
  ByColumn column_z_;
  std::array<ByRow<Floats>, 3> rows_;
  ByRow<Floats> inverse_y_;
  Plane<Floats> inverse_x_;
  Plane<Floats> inverse_z_;
};

/// A depth is a crossing time whose two lowest bits are replaced by the plane's axis. Depths so compare in the order in
/// which a walk through the grid meets the planes, with ties going to the lower axis, whatever the order of drawing.
inline constexpr std::uint32_t kAxisBits = 3;
inline constexpr std::uint32_t kNoAxis = 3;  ///< Of crosses and general quads.
inline constexpr float kNothingHit = 0x1p40F;

inline Floats depth_of(const Floats& time, std::uint32_t axis) {
  return as<Floats>((as<Words>(time) & ~kAxisBits) | axis);
}

}  // namespace softvox::raster::SOFTVOX_ISA
