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

/// The position of the sample `index` of `count`, from the middle of the frame.
inline float centred(int index, int count) { return static_cast<float>(2 * index + 1 - count) * 0.5F; }

/// What the rays of a row of tiles have in common, by View's formulas.
struct RayRows {
  ByRow<Floats> y;
  std::array<ByRow<Floats>, 3> along;  ///< Without the column's part.
  ByRow<Floats> inverse_y;
  Floats cell_y;

  /// `first_y` is the tiles' top, in samples.
  void aim(const View& view, int first_y) {
    const Words lanes = lane_numbers();
    const Floats top(centred(first_y, view.height));
    cell_y = to_floats(lanes >> 3 << 2) + kToCellMiddle + top;
    for_each_spot(kFirstColumn, [&](Spot spot) {
      const auto row = static_cast<int>(spot.cell / kTileCells * kCellSide + spot.part * kLanes / kCellSide);
      y[spot] = to_floats(lanes >> 2) + top + static_cast<float>(row);
      for (int axis = 0; axis < 3; ++axis) along[axis][spot] = y[spot] * view.per_row[axis] + view.forward[axis];
      inverse_y[spot] = inverse_of(along[1][spot]);
    });
  }
};

/// A tile's rays.
class Rays {
 public:
  /// `first_x` is the tile's left, in samples.
  void aim(const View& view, const RayRows& rows, int first_x) {
    const Words lanes = lane_numbers();
    const Floats left(centred(first_x, view.width));
    rows_ = &rows;
    cell_x_ = to_floats((lanes & (kTileCells - 1)) << 2) + kToCellMiddle + left;
    for (std::size_t column = 0; column < kTileCells; ++column) {
      const Spot spot{column, 0};
      x_[spot] = to_floats(lanes & (kCellSide - 1)) + left + static_cast<float>(static_cast<int>(column) * kCellSide);
      column_x_[spot] = x_[spot] * view.per_column[0];
      column_z_[spot] = x_[spot] * view.per_column[2];
    }
  }

  /// Makes inverse<0> and inverse<2> ready.
  void invert(Spot spot) {
    inverse_x_[spot] = fresh_inverse<0>(spot);
    inverse_z_[spot] = fresh_inverse<2>(spot);
  }

  /// The y of the rays in one row of the frame's samples. It needs no aim().
  static float rise(const View& view, int row) { return centred(row, view.height) * view.per_row[1] + view.forward[1]; }

  /// The middles of the first vector of cells.
  const Floats& cell_x() const { return cell_x_; }
  const Floats& cell_y() const { return rows_->cell_y; }

  const Floats& x(Spot spot) const { return x_[spot]; }
  const Floats& y(Spot spot) const { return rows_->y[spot]; }

  template <int axis>
  Floats along(Spot spot) const {
    if constexpr (axis == 1) return rows_->along[1][spot];
    return (axis == 0 ? column_x_ : column_z_)[spot] + rows_->along[axis][spot];
  }

  template <int axis>
  const Floats& inverse(Spot spot) const {
    if constexpr (axis == 1) return rows_->inverse_y[spot];
    return (axis == 0 ? inverse_x_ : inverse_z_)[spot];
  }

  /// The same, in any cell.
  template <int axis>
  Floats fresh_inverse(Spot spot) const {
    return axis == 1 ? rows_->inverse_y[spot] : inverse_of(along<axis>(spot));
  }

  /// Of the plane across `axis` that is `plane` from the eye, in any cell.
  template <int axis>
  Floats depth_at(float plane, Spot spot) const {
    return depth_of(fresh_inverse<axis>(spot) * plane, axis);
  }

 private:
  const RayRows* rows_;
  Floats cell_x_;
  ByColumn x_;
  ByColumn column_x_;
  ByColumn column_z_;
  Plane<Floats> inverse_x_;
  Plane<Floats> inverse_z_;
};

}  // namespace softvox::raster::SOFTVOX_ISA
