#include "scene/framing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace softvox {
namespace {

constexpr double kFramingYaw = -32;
constexpr double kFramingPitch = 24;
constexpr double kFramingFill = 0.92;

double tan_half(double degrees) {
  const SineCosine half = sin_cos_degrees(degrees / 2);
  return half.sine / half.cosine;
}

raster::Angle angle_of(double degrees) {
  const SineCosine angle = sin_cos_degrees(degrees);
  return {angle.sine, angle.cosine};
}

/// The furthest that any block reaches along each of some directions.
template <std::size_t count>
std::array<double, count> reach_of_blocks(const World& world, const std::array<Point, count>& directions) {
  std::array<double, count> reaches;
  reaches.fill(-kMaxEyeCoordinate * kMaxEyeCoordinate);
  const auto reach_of = [&](const Cell& first, int side, std::size_t index) {
    const Point& direction = directions[index];
    return glm::dot(Point(first), direction) + side * glm::dot(glm::max(direction, 0.0), Point(1));
  };
  const auto include = [&](const Cell& first, int side) {
    for (std::size_t index = 0; index < count; ++index)
      reaches[index] = std::max(reaches[index], reach_of(first, side, index));
  };
  bool any_block = false;
  for (int chunk_index = 0; chunk_index < world.chunk_total(); ++chunk_index) {
    const Cell first = first_cell_of(world.chunk_place(chunk_index));
    const Chunk& chunk = world.chunk(chunk_of(first));
    bool may_reach_further = false;
    for (std::size_t index = 0; index < count; ++index)
      may_reach_further |= reach_of(first, kChunkSide, index) > reaches[index];
    if (!may_reach_further || (!chunk.cells() && chunk.at(0) == Block::air)) continue;
    any_block = true;
    if (!chunk.cells()) {
      include(first, kChunkSide);
      continue;
    }
    for_each_cell(first, first + (kChunkSide - 1), [&](const Cell& cell) {
      if (chunk.at(Chunk::index(cell)) != Block::air) include(cell, 1);
    });
  }
  if (!any_block) include(world.size() / 2, 1);
  return reaches;
}

}  // namespace

Pose frame_whole(const World& world, double fov, double aspect) {
  Pose pose{Point(0), kFramingYaw, kFramingPitch};
  const Point forward = pose.forward();
  const Point right = Pose{Point(0), kFramingYaw + 90, 0}.forward();
  const Point up = glm::cross(right, forward);
  const double rise = tan_half(fov) * kFramingFill;
  const double spread = rise * aspect;
  // Push each side of the view's pyramid in until it touches a block. Opposite sides then meet on a line.
  const std::array reach = reach_of_blocks(world, std::array{right - forward * spread, -right - forward * spread,
                                                             up - forward * rise, -up - forward * rise});
  const double back = std::max((reach[0] + reach[1]) / (2 * spread), (reach[2] + reach[3]) / (2 * rise));
  pose.eye = right * ((reach[0] - reach[1]) / 2) + up * ((reach[2] - reach[3]) / 2) - forward * back;
  pose.eye = glm::clamp(pose.eye, -kMaxEyeCoordinate, kMaxEyeCoordinate);
  return pose;
}

raster::Camera camera_of(const World& world, const Pose& pose, double fov) {
  glm::vec3 eye(glm::clamp(pose.eye, -kMaxEyeCoordinate, kMaxEyeCoordinate));
  const Cell cell = cell_at(eye);
  // A block owns its low faces, so an eye on one of them is inside it. Try the cells that the eye touches instead.
  for (int axes = 0; axes < 8; ++axes) {
    const Cell step(axes & 1, axes >> 1 & 1, axes >> 2);
    if (glm::vec3(step) * (eye - glm::vec3(cell)) != glm::vec3(0) || world.kind_at(cell - step).is_opaque_cube())
      continue;
    for (int axis = 0; axis < 3; ++axis)
      if (step[axis] != 0) eye[axis] = std::nextafter(eye[axis] - 0x1p-24F, -HUGE_VALF);
    break;
  }
  return {{eye.x, eye.y, eye.z}, angle_of(pose.yaw), angle_of(pose.pitch), tan_half(fov)};
}

}  // namespace softvox
