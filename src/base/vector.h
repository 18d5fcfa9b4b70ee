// GLM's vectors, without the rest of GLM: it is slow to compile, and its rotations call libm.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

namespace softvox {

/// A place or a distance, in blocks. Right-handed, with y up.
using Point = glm::dvec3;

/// The block that fills [x, x+1) and so on.
using Cell = glm::ivec3;

inline Cell cell_at(const Point& point) { return Cell(glm::floor(point)); }

/// Visits each cell from `first` to `last` inclusive: x fastest, then z, then y.
template <class Visit>
void for_each_cell(const Cell& first, const Cell& last, const Visit& visit) {
  for (int y = first.y; y <= last.y; ++y)
    for (int z = first.z; z <= last.z; ++z)
      for (int x = first.x; x <= last.x; ++x) visit(Cell(x, y, z));
}

}  // namespace softvox
