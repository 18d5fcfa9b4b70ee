#include "mesh/face_shadows.h"

#include <algorithm>

namespace softvox {

FaceShadows::FaceShadows(const SunShadows& shadows)
    : shadows_(shadows),
      step_(step_towards(shadows.sun())),
      probes_{find_probes(0, step_.x > 0 ? 1 : 0), find_probes(2, step_.z > 0 ? 1 : 0), find_probes(1, 1),
              find_probes(1, 0.5), find_probes(1, 0)} {}

// Follows a ray from a point inside each triangle of a face of the block at the origin, for one step towards the sun.
// After that the ray only repeats itself, on the same diagonals.
FaceShadows::Probes FaceShadows::find_probes(int axis, double plane) const {
  constexpr int kSamplesOnRay = 16;
  const bool falling = has_falling_diagonals(face_along(axis, true));
  Probes probes;
  std::vector<Cell> cells;
  for (int triangle = 0; triangle < 8; ++triangle) {
    const double p = triangle >= 4 ? 0.75 : 0.25;
    Point start;
    start[axis] = plane;
    start[raster::u_axis(axis)] = ((triangle & 1) + (falling ? 1 - p : p)) / 2;
    start[raster::v_axis(axis)] = ((triangle >> 1 & 1) + (1 - p)) / 2;
    for (int sample = 0; sample < kSamplesOnRay; ++sample) {
      const Point point = start + Point(step_) * ((sample + 0.5) / kSamplesOnRay);
      const Cell cell = cell_at(point);
      const std::size_t probe = std::find(cells.begin(), cells.end(), cell) - cells.begin();
      if (probe == cells.size()) cells.push_back(cell);
      probes.resize((cells.size() + 1) / 2);
      ProbePair& pair = probes[probe / 2];
      pair.offsets[probe % 2] = shadows_.index_of(cell) - shadows_.index_of(Cell(0));
      const std::size_t half = probe % 2 * kTopsPerDiagonal + (point.y - cell.y >= 0.5 ? 2 : 0);
      for (const std::size_t top : {half, half + 1}) {
        pair.heights[top] = static_cast<std::int16_t>(cell.y);
        pair.triangles[top] = static_cast<std::int16_t>(pair.triangles[top] | 1 << triangle);
      }
    }
  }
  return probes;
}

}  // namespace softvox
