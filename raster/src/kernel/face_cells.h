// Sorts the cells of a tile against a large face, before any sample is tested.
#pragma once

#include <cmath>

#include "context.h"

namespace softvox::raster::SOFTVOX_ISA {

/// A face, as offsets from the eye.
struct FaceOffsets {
  float plane;
  float u0;
  float u1;
  float v0;
  float v1;
};

struct CellsOfFace {
  CellSet possible;  ///< May hold part of the face. A long face seen at an angle fills little of its rectangle.
  CellSet certain;   ///< Lie wholly within its edges.
};

/// A ray d meets the face's plane at (|plane| * d[b]) / (±d[axis]) along another axis b. Multiplied out, being within
/// an edge is a linear condition on d, which its value in the middle of a cell and the spread of the cell's rays bound.
template <int axis>
CellsOfFace cells_within_edges(const Context& context, const FaceOffsets& face) {
  const float height = std::abs(face.plane);
  const float side = std::copysign(1.0F, face.plane);
  struct Band {
    float low;
    float high;
    float low_slack;
    float high_slack;
  };
  const auto band = [&](int other, float low, float high) {
    const float slack = height * context.cell_spread[other];
    return Band{low * side, high * side, slack + std::abs(low) * context.cell_spread[axis],
                slack + std::abs(high) * context.cell_spread[axis]};
  };
  const Band u = band(u_axis(axis), face.u0, face.u1);
  const Band v = band(v_axis(axis), face.v0, face.v1);
  CellsOfFace cells{};
  for (int first = 0; first < kCellCount; first += kLanes) {
    const auto ray = [&](int along) { return Floats::load_aligned(&context.tile.cell_rays[along][first]); };
    Signs outside{Words(0)};
    Signs unsure{Words(0)};
    const auto test = [&](const Floats& margin, float slack) {
      outside.bits |= as<Words>(margin + slack);
      unsure.bits |= as<Words>(margin - slack);
    };
    for (const auto& [other, bounds] : {std::pair{u_axis(axis), u}, std::pair{v_axis(axis), v}}) {
      test(ray(other) * height - ray(axis) * bounds.low, bounds.low_slack);
      test(ray(axis) * bounds.high - ray(other) * height, bounds.high_slack);
    }
    cells.possible |= CellSet{bits_of(outside.mask())} << first;
    cells.certain |= CellSet{bits_of(unsure.mask())} << first;
  }
  return {~cells.possible, ~cells.certain};
}

}  // namespace softvox::raster::SOFTVOX_ISA
