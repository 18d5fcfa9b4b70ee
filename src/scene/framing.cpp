#include "scene/framing.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/cutaway.h"

namespace softvox {
namespace {

/// The direction from which a whole world is seen, and the share of the picture that it then fills.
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

/// For each direction, returns the greatest dot product of it with any point of any block. A world that is all air
/// counts as having one block in its middle.
template <std::size_t count>
std::array<double, count> extent_of_blocks(const World& world, const std::array<Point, count>& directions) {
  std::array<double, count> extents;
  extents.fill(-kMaxEyeCoordinate * kMaxEyeCoordinate);
  const auto extent_of = [&](const Cell& first, int side, std::size_t index) {
    const Point& direction = directions[index];
    return glm::dot(Point(first), direction) + side * glm::dot(glm::max(direction, 0.0), Point(1));
  };
  const auto include = [&](const Cell& first, int side) {
    for (std::size_t index = 0; index < count; ++index)
      extents[index] = std::max(extents[index], extent_of(first, side, index));
  };
  bool any_block = false;
  for (int chunk_index = 0; chunk_index < world.chunk_total(); ++chunk_index) {
    const Cell first = first_cell_of(world.chunk_place(chunk_index));
    const Chunk& chunk = world.chunk(chunk_of(first));
    bool may_extend = false;
    for (std::size_t index = 0; index < count; ++index)
      may_extend |= extent_of(first, kChunkSide, index) > extents[index];
    if (!may_extend || chunk.is_air()) continue;
    any_block = true;
    if (chunk.is_uniform()) {
      include(first, kChunkSide);
      continue;
    }
    for_each_cell(first, first + (kChunkSide - 1), [&](const Cell& cell) {
      if (chunk.at(Chunk::index(cell)) != Block::air) include(cell, 1);
    });
  }
  if (!any_block) include(world.size() / 2, 1);
  return extents;
}

CellBox bounds_of_blocks(const World& world) {
  const std::array extent = extent_of_blocks(world, std::array{Point(1, 0, 0), Point(0, 1, 0), Point(0, 0, 1),
                                                               Point(-1, 0, 0), Point(0, -1, 0), Point(0, 0, -1)});
  return {-Cell(extent[3], extent[4], extent[5]), Cell(extent[0], extent[1], extent[2]) - 1};
}

/// A shadow on the plane y = `floor`, which moves by `slant` along x and z for each block of height.
struct GroundShadow {
  glm::dvec2 slant;
  double floor;
};

/// As extent_of_blocks(), for the blocks together with their shadow.
std::array<double, 4> extent_with_shadow(const World& world, std::array<Point, 4> directions,
                                         const GroundShadow& shadow) {
  std::array extents = extent_of_blocks(world, directions);
  if (shadow.slant == glm::dvec2(0)) return extents;
  // The shadow of p is p + (p.y - floor) * fall. Its dot product with d is that of p with d + (0, fall·d, 0), less
  // floor * fall·d. So it is the blocks' own extent along another direction.
  const Point fall(shadow.slant.x, -1, shadow.slant.y);
  std::array sheared = directions;
  for (Point& direction : sheared) direction.y += glm::dot(fall, direction);
  const std::array of_shadow = extent_of_blocks(world, sheared);
  for (std::size_t index = 0; index < extents.size(); ++index)
    extents[index] = std::max(extents[index], of_shadow[index] - shadow.floor * glm::dot(fall, directions[index]));
  return extents;
}

/// The nearest eye from which a view at the pose's angles holds every block.
Point nearest_eye(const World& world, const Pose& pose, double fov, double aspect, const GroundShadow& shadow) {
  const Point forward = pose.forward();
  const Point right = pose.right();
  const Point up = pose.up();
  const double half_height = tan_half(fov) * kFramingFill;
  const double half_width = half_height * aspect;
  // Move each of the four side planes of the view frustum inwards until it touches a block. The left and right planes
  // then meet on one line, and the top and bottom planes on another. The eye is level with whichever is further back.
  const std::array extent = extent_with_shadow(world,
                                               {right - forward * half_width, -right - forward * half_width,
                                                up - forward * half_height, -up - forward * half_height},
                                               shadow);
  const double back = std::max((extent[0] + extent[1]) / (2 * half_width), (extent[2] + extent[3]) / (2 * half_height));
  return right * ((extent[0] - extent[1]) / 2) + up * ((extent[2] - extent[3]) / 2) - forward * back;
}

/// The usual view is from the high side of x and z. For a room, it is mirrored so that it looks at the walls' fronts.
double framing_yaw(const World& world, const CellBox& bounds) {
  const glm::bvec2 is_behind_wall = high_walls_of_cutaway(world, bounds);
  const double yaw = is_behind_wall.x ? -kFramingYaw : kFramingYaw;
  return is_behind_wall.y ? 180 - yaw : yaw;
}

}  // namespace

Pose frame_whole(const World& world, double fov, double aspect, const glm::dvec2& shadow_slant) {
  // The nearest eye to a wide, flat model all but touches it. Turn the view until the eye sees the model's middle from
  // the intended side and height.
  constexpr int kRounds = 5;
  constexpr double kDegreesPerError = 0.7 * kDegreesPerRadian;
  const CellBox bounds = bounds_of_blocks(world);
  const GroundShadow shadow{shadow_slant, static_cast<double>(bounds.first.y)};
  const Pose intended{Point(0), framing_yaw(world, bounds), kFramingPitch};
  const Point middle = Point(bounds.first + bounds.last + 1) / 2.0;
  Pose pose = intended;
  for (int round = 0; round < kRounds; ++round) {
    const Point error = intended.forward() - glm::normalize(middle - nearest_eye(world, pose, fov, aspect, shadow));
    pose.yaw += glm::dot(error, intended.right()) * kDegreesPerError;
    pose.pitch = std::clamp(pose.pitch - error.y * kDegreesPerError, -80.0, 80.0);
  }
  pose.eye = glm::clamp(nearest_eye(world, pose, fov, aspect, shadow), -kMaxEyeCoordinate, kMaxEyeCoordinate);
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
