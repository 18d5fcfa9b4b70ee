// The six sides of a block.
#pragma once

#include <array>
#include <cstdint>

#include "base/vector.h"

namespace softvox {

/// Named by where the normal points. The value is 2 * axis, plus 1 for the positive side.
enum class Face : std::uint8_t { minus_x, plus_x, minus_y, plus_y, minus_z, plus_z };

inline constexpr std::array kFaces{Face::minus_x, Face::plus_x,  Face::minus_y,
                                   Face::plus_y,  Face::minus_z, Face::plus_z};

constexpr int index_of(Face face) { return static_cast<int>(face); }
constexpr int axis_of(Face face) { return index_of(face) / 2; }
constexpr bool is_positive(Face face) { return (index_of(face) & 1) != 0; }
constexpr Face face_along(int axis, bool positive) { return static_cast<Face>(2 * axis + (positive ? 1 : 0)); }
constexpr Face opposite(Face face) { return static_cast<Face>(index_of(face) ^ 1); }

inline Cell normal_of(Face face) {
  static constexpr std::array kNormals{Cell(-1, 0, 0), Cell(1, 0, 0),  Cell(0, -1, 0),
                                       Cell(0, 1, 0),  Cell(0, 0, -1), Cell(0, 0, 1)};
  return kNormals[index_of(face)];
}

}  // namespace softvox
