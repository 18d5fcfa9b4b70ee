#pragma once

#include "cells.h"
#include "view.h"

namespace softvox::raster::SOFTVOX_ISA {

inline Floats inverse_of(const Floats& slope) { return divide(Floats(1), slope + kLeastSlope); }

/// A depth is a crossing time whose two lowest bits are replaced by the plane's axis. Depths so compare in the order in
/// which a walk through the grid meets the planes, with ties going to the lower axis, whatever the order of drawing.
inline constexpr std::uint32_t kAxisBits = 3;
inline constexpr std::uint32_t kNoAxis = 3;  ///< Of crosses and general quads.
inline constexpr float kNothingHit = 0x1p40F;

inline Floats depth_of(const Floats& time, std::uint32_t axis) {
  return as<Floats>(merge_bits(kAxisBits, Words(axis), as<Words>(time)));
}

/// The tile's rays, by View's formulas.
class Rays {
 public:
  /// `first_x` and `first_y` are the tile's corner, in samples. The view is the same every time.
  [[gnu::noinline, gnu::flatten]] void aim(const View& its_view, int first_x, int first_y) {
    const View view = its_view;  // A copy stays in registers.
    const Words lanes = lane_numbers();
    const Floats left(centred(first_x, view.width));
    cell_x_ = to_floats((lanes & (kTileCells - 1)) << 2) + kToCellMiddle + left;
    for (std::size_t column = 0; column < kTileCells; ++column) {
      const Spot spot{column, 0};
      x_[spot] = to_floats(lanes & (kCellSide - 1)) + left + static_cast<float>(static_cast<int>(column) * kCellSide);
      column_x_[spot] = x_[spot] * view.per_column[0];
      column_z_[spot] = x_[spot] * view.per_column[2];
    }
    if (first_y == first_y_) return;
    first_y_ = first_y;
    const Floats top(centred(first_y, view.height));
    cell_y_ = to_floats(lanes >> 3 << 2) + kToCellMiddle + top;
    for_each_spot(kFirstColumn, [&](Spot spot) {
      y_[spot] =
          to_floats(lanes >> 2) + top +
          static_cast<float>(static_cast<int>(spot.cell / kTileCells * kCellSide + spot.part * kLanes / kCellSide));
      for (int axis = 0; axis < 3; ++axis) rows_[axis][spot] = y_[spot] * view.per_row[axis] + view.forward[axis];
      inverse_y_[spot] = inverse_of(rows_[1][spot]);
    });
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

  /// The middles of the first vector of cells.
  const Floats& cell_x() const { return cell_x_; }
  const Floats& cell_y() const { return cell_y_; }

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

  /// Of the plane across `axis` that is `plane` from the eye, in any cell.
  template <int axis>
  Floats depth_at(float plane, Spot spot) const {
    return depth_of(fresh_inverse<axis>(spot) * plane, axis);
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
  Floats cell_x_;
  Floats cell_y_;
  int first_y_ = -1;
};

}  // namespace softvox::raster::SOFTVOX_ISA
