// Tests whole stamps against the edges of a face, with one value for each stamp.
//
// Being inside an edge is a linear condition on a sample's position. So it is enough to evaluate that function in the
// middle of a stamp, and to allow for its change over the 1.5 samples to the stamp's corners, and for rounding. The
// result must never contradict the test of a single sample, so the allowance for rounding is derived here. Let u =
// 2^-24 be the relative error of one rounding.
//
// In perspective, the ray r meets the face's plane, whose offset is p along the axis a, at p r[b] / r[a] along another
// axis b. It is beyond the bound k if |p| r[b] - sign(p) k r[a] is positive. With L for View::longest_ray, and in units
// of u L (|p| + |k|), the errors in that function are at most:
//
//    3  from rounding the sample's ray;
//   12  since two times compare as they should only if they differ by more than their axis bits (8u) and by the
//       roundings of the two inverses and products (4u);
//   39  from 13 roundings here: 3 in the coefficients, 3 to evaluate them, and up to 7 steps from row to row. Each
//       counts three times, since in a tiny frame a stamp's middle can lie outside it, where a ray is up to 3 L long;
//    9  from rounding the allowance itself.
//
// That makes 63, and Perspective::ray_error() is 64. Nearness is the same kind of function, with r[a] / p alone.
//
// In an orthographic view, the function is the difference between the crossing times of the face's plane and of the
// bound. With q for the time step, and in units of u (|key| + the greatest lead), each time has: 6 and 3q / 2 from the
// lead, 9 from the subtraction and the axis bits, 13 from the roundings here, and 3 from the allowance. That is 31 and
// 3q / 2, and Orthographic::nearness_of() allows 32 and 2q.
#pragma once

#include <array>
#include <cmath>

#include "kernel/cover/face_reader.h"
#include "kernel/projection/rays.h"
#include "kernel/stamps.h"

namespace softvox::raster::SOFTVOX_KERNEL {

inline constexpr int kStampVectors = kStampCount / kLanes;

/// The values of a linear function in the middles of a tile's stamps, one vector of stamps after another. Unlike a
/// sample's values they are found by stepping, so they depend on the width of a vector. That can change how much work a
/// frame is, but not its picture.
class StampValues {
 public:
  StampValues() = default;
  StampValues(const Rays& rays, const Linear<float>& linear)
      : step_(Floats(linear.per_row) * (kStampSide * kRowsPerVector)) {
    const Floats rows = rays.stamp_y() * linear.per_row + linear.middle;
    for (int part = 0; part < kVectorsPerRow; ++part)
      values_[part] = (part == 0 ? rays.stamp_x() : rays.stamp_x() + static_cast<float>(part * kLanes * kStampSide)) *
                          linear.per_column +
                      rows;
  }

  /// Must be called with 0, 1, 2 and so on, in turn.
  Floats next(int vector) {
    Floats& values = values_[vector % kVectorsPerRow];
    return vector < kVectorsPerRow ? values : values += step_;
  }

 private:
  static constexpr int kVectorsPerRow = std::max(kTileStamps / kLanes, 1);
  static constexpr int kRowsPerVector = std::max(kLanes / kTileStamps, 1);

  std::array<Floats, kVectorsPerRow> values_;
  Floats step_;
};

/// A value for each edge of a face: those at u0, u1, v0 and v1.
using Edges = xsimd::make_sized_batch_t<float, 4>;

/// For each edge, a function that is positive inside it, and a bound on that function's error.
struct EdgeFunctions {
  Linear<Edges> inside;
  Edges error;
};

inline EdgeFunctions edge_functions(const View& view, FaceAxes axes, const FaceKeys& face) {
  const Edges inward(0.0F, -0.0F, 0.0F, -0.0F);  // The sign changes for the two upper bounds.
  const auto by_edge = [&](const Axes& of) { return Edges(of[axes.u], of[axes.u], of[axes.v], of[axes.v]); };
  if constexpr (kOrthographic) {
    const Nearness plane = Projector::nearness_of(view, axes.normal, face.plane);
    const std::array bounds{
        Projector::nearness_of(view, axes.u, face.u0), Projector::nearness_of(view, axes.u, face.u1),
        Projector::nearness_of(view, axes.v, face.v0), Projector::nearness_of(view, axes.v, face.v1)};
    // A ray that moves up an axis is inside the lower bound if it crosses that before it crosses the face's plane.
    const Edges sign = inward ^ bitofsign(by_edge(view.parallel.direction));
    const auto difference = [&](float Linear<float>::*term) {
      const auto of = [&](int edge) { return bounds[edge].function.*term; };
      return (Edges(of(0), of(1), of(2), of(3)) - plane.function.*term) ^ sign;
    };
    return {{difference(&Linear<float>::per_column), difference(&Linear<float>::per_row),
             difference(&Linear<float>::middle)},
            Edges(bounds[0].error, bounds[1].error, bounds[2].error, bounds[3].error) + plane.error};
  } else {
    const Edges height = Edges(std::abs(face.plane)) ^ inward;
    const Edges bounds = Edges(face.u0, face.u1, face.v0, face.v1) ^ inward ^ bitofsign(Edges(face.plane));
    const auto inside = [&](const Axes& ray) { return by_edge(ray) * height - bounds * ray[axes.normal]; };
    return {{inside(view.per_column), inside(view.per_row), inside(view.forward)},
            (abs(height) + abs(bounds)) * Perspective::ray_error(view)};
  }
}

/// Divides each edge's function by its allowance, so that a stamp is judged by comparing with 1 and -1.
inline void set_up_large_face(const View& view, FaceAxes axes, const FaceKeys& face, LargeFace& result) {
  const auto [inside, error] = edge_functions(view, axes, face);
  const Edges allowance = (abs(inside.per_column) + abs(inside.per_row)) * kToStampMiddle + error;
  const Edges scale = Edges(1).data / allowance.data;
  (inside.per_column * scale).store_aligned(result.margins.per_column.data());
  (inside.per_row * scale).store_aligned(result.margins.per_row.data());
  (inside.middle * scale).store_aligned(result.margins.middle.data());

  const auto [nearness, nearness_error] = Projector::nearness_of(view, axes.normal, face.plane);
  const float spread = (std::abs(nearness.per_column) + std::abs(nearness.per_row)) * kToStampMiddle + nearness_error;
  result.least_nearness = {nearness.per_column, nearness.per_row, nearness.middle - spread};
  result.nearness_range = 2 * spread;
  result.plane = face.plane;
  result.surface = face.surface;
}

struct StampsOfFace {
  StampSet possible;  ///< These may hold part of the face. A long face at an angle fills little of its rectangle.
  StampSet certain;   ///< In these, every sample hits the face.
};

/// Tests all stamps of a tile. It also calls `visit(vector, is_certain, least_nearness)` for each vector of stamps.
template <class Visit>
StampsOfFace stamps_within_edges(const Rays& rays, const LargeFace& face, const Visit& visit) {
  const auto values = [&](int edge) {
    return StampValues(rays, {face.margins.per_column[edge], face.margins.per_row[edge], face.margins.middle[edge]});
  };
  std::array margins{values(0), values(1), values(2), values(3)};
  StampValues nearness(rays, face.least_nearness);
  StampsOfFace stamps{};
#pragma GCC unroll 16
  for (int vector = 0; vector < kStampVectors; ++vector) {
    const Floats least = min(min(margins[0].next(vector), margins[1].next(vector)),
                             min(margins[2].next(vector), margins[3].next(vector)));
    const Floats least_nearness = nearness.next(vector);
    Mask is_certain = least > 1.0F;
    // In perspective, being inside all four edges implies being in front of the eye. Here it does not.
    if constexpr (kOrthographic) is_certain = is_certain & (least_nearness < -face.nearness_range);
    stamps.possible |= StampSet{bits_of(least > -1.0F)} << vector * kLanes;
    stamps.certain |= StampSet{bits_of(is_certain)} << vector * kLanes;
    visit(vector, is_certain, least_nearness);
  }
  return stamps;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
