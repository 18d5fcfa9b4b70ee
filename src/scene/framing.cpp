#include "scene/framing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace softvox {
namespace {

constexpr double kFramingYaw = -32;
constexpr double kFramingPitch = 26;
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

Point right_of(const Pose& pose) { return Pose{.yaw = pose.yaw + 90}.forward(); }

/// The nearest eye from which a view at the pose's angles holds every block.
Point nearest_eye(const World& world, const Pose& pose, double fov, double aspect) {
  const Point forward = pose.forward();
  const Point right = right_of(pose);
  const Point up = glm::cross(right, forward);
  const double rise = tan_half(fov) * kFramingFill;
  const double spread = rise * aspect;
  // Push each side of the view's pyramid in until it touches a block. Opposite sides then meet on a line.
  const std::array reach = reach_of_blocks(world, std::array{right - forward * spread, -right - forward * spread,
                                                             up - forward * rise, -up - forward * rise});
  const double back = std::max((reach[0] + reach[1]) / (2 * spread), (reach[2] + reach[3]) / (2 * rise));
  return right * ((reach[0] - reach[1]) / 2) + up * ((reach[2] - reach[3]) / 2) - forward * back;
}

Point middle_of_blocks(const World& world) {
  const std::array reach = reach_of_blocks(world, std::array{Point(1, 0, 0), Point(0, 1, 0), Point(0, 0, 1),
                                                             Point(-1, 0, 0), Point(0, -1, 0), Point(0, 0, -1)});
  return (Point(reach[0], reach[1], reach[2]) - Point(reach[3], reach[4], reach[5])) / 2.0;
}

}  // namespace

Pose frame_whole(const World& world, double fov, double aspect) {
  // The nearest eye to a wide, flat model all but touches it. Turn the view until the eye sees the model's middle from
  // the intended side and height.
  constexpr int kRounds = 5;
  constexpr double kDegreesPerError = 0.7 * kDegreesPerRadian;
  const Pose intended{Point(0), kFramingYaw, kFramingPitch};
  const Point middle = middle_of_blocks(world);
  Pose pose = intended;
  for (int round = 0; round < kRounds; ++round) {
    const Point error = intended.forward() - glm::normalize(middle - nearest_eye(world, pose, fov, aspect));
    pose.yaw += glm::dot(error, right_of(intended)) * kDegreesPerError;
    pose.pitch = std::clamp(pose.pitch - error.y * kDegreesPerError, -80.0, 80.0);
  }
  pose.eye = glm::clamp(nearest_eye(world, pose, fov, aspect), -kMaxEyeCoordinate, kMaxEyeCoordinate);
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
