// Chunks that are only a few samples wide are drawn by their live rays. They equal the oracle's at every pixel too.
#include "reference/comparison.h"

namespace softvox::reference {
namespace {

/// Looks at `aim` from `distance`, in both projections, so that a block there is `scale` samples wide.
void check_from_afar(Comparison& comparison, const Pose& aim, double distance, double scale) {
  constexpr int kWidth = 140;  // More than a strip.
  constexpr int kHeight = 40;
  raster::Frame frame = comparison.describe({looking_at(aim.eye, aim.yaw, aim.pitch, distance)}, {}, kWidth, kHeight);
  frame.camera.tan_half_fov = kHeight / (2 * scale * distance);
  frame.sun.fog_density = frame.shadow.fog_density = 0;
  comparison.check_frame(frame, kWidth, kHeight);
  comparison.check_frame(orthographic(frame, scale), kWidth, kHeight);
}

void check_all_sizes(Comparison& comparison, Random& random, const WorldSize& low, const WorldSize& high) {
  for (int round = 0; round < effort(); ++round)
    for (const double scale : {0.125, 0.4, 0.5, 1.0})
      for (const double distance : {48.0, 512.0, 12000.0}) {
        check_from_afar(comparison, random_pose(random, low, high), distance, scale);
        check_from_afar(comparison, aligned_pose(random, low, high), distance, scale);
      }
}

TEST_CASE("every block shape, in chunks from 2 to 16 samples wide") {
  Random random(41);
  const WorldSize size(70, 34, 50);
  Comparison comparison(test::random_world(random, size), any_look());
  check_all_sizes(comparison, random, WorldSize(0), size);
}

TEST_CASE("small chunks far from the origin") {
  Random random(42);
  Comparison comparison(world_with_a_far_end(random), Look::classic);
  for (int pose = 0; pose < 8 * effort(); ++pose)
    check_from_afar(comparison, {Point(8170, 10, 12), 90.0 * (pose % 2 * 2), 45.0 * random.below(3)}, 64 << pose % 8,
                    0.5);
}

TEST_CASE("small chunks that are full of translucent faces") {
  Random random(43);
  const WorldSize size(48, 32, 48);
  World world(size);
  for_each_cell(Cell(0), size - 1, [&](const Cell& cell) {
    const bool is_stone = cell.x < 16 && random.below(300) == 0;
    world.set(cell, is_stone ? Block::stone : (cell.x + cell.y + cell.z) % 2 == 0 ? Block::water : Block::ice);
  });
  Comparison comparison(world, Look::smooth);
  check_all_sizes(comparison, random, WorldSize(0), size);
}

}  // namespace
}  // namespace softvox::reference
