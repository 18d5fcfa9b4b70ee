#include "world/pick.h"

#include "base/pose.h"
#include "support/catch.h"
#include "support/worlds.h"

namespace softvox {
namespace {

TEST_CASE("picking gives the first block, its face and its distance") {
  World world({9, 9, 9});
  for (const Face face : kFaces) world.set(Cell(4) + 3 * normal_of(face), Block::stone);
  for (const Face face : kFaces) {
    const std::optional<Pick> pick = pick_block(world, Point(4.5), normal_of(face), 5);
    REQUIRE(pick);
    CHECK(pick->cell == Cell(4) + 3 * normal_of(face));
    CHECK(pick->face == opposite(face));
    CHECK(pick->distance == 2.5);
    CHECK_FALSE(pick_block(world, Point(4.5), normal_of(face), 2.49));
  }
}

TEST_CASE("a ray does not slip between blocks that share only an edge") {
  World world({4, 1, 4});
  world.set({2, 0, 1}, Block::stone);
  world.set({1, 0, 2}, Block::stone);
  const std::optional<Pick> pick = pick_block(world, {0.5, 0.5, 0.5}, {1, 0, 1}, 5);
  REQUIRE(pick);
  CHECK(pick->cell == Cell(2, 0, 1));
}

TEST_CASE("crosses pick as cubes, slabs by their shape, and liquids not at all") {
  World world({8, 1, 1});
  world.set({1, 0, 0}, Block::water);
  world.set({2, 0, 0}, Block::slab);
  world.set({3, 0, 0}, Block::rose);
  CHECK(pick_block(world, {0.5, 0.25, 0.01}, {1, 0, 0}, 5).value().cell.x == 2);
  CHECK(pick_block(world, {0.5, 0.99, 0.01}, {1, 0, 0}, 5).value().cell.x == 3);
  CHECK(pick_block(world, {2.5, 0.9, 0.5}, {0, -1, 0}, 5).value().face == Face::plus_y);
}

TEST_CASE("no point before the picked block is inside any block") {
  Random random(5);
  const World world = test::random_world(random, {12, 12, 12});
  const auto is_inside = [&](const Point& point) {
    const BlockKind& kind = world.kind_at(cell_at(point));
    return kind.shape != Shape::empty && kind.liquid == Liquid::none &&
           pick_box(kind).moved(cell_at(point)).overlaps({point, point});
  };
  int picked = 0;
  for (int round = 0; round < 300; ++round) {
    const Pose pose{{random.uniform(0, 12), random.uniform(0, 12), random.uniform(0, 12)},
                    random.uniform(0, 360),
                    random.uniform(-90, 90)};
    if (is_inside(pose.eye)) continue;
    const std::optional<Pick> pick = pick_block(world, pose.eye, pose.forward(), 5);
    const double clear = pick ? pick->distance : 5;
    bool blocked = false;
    for (int step = 0; step < 200; ++step) blocked |= is_inside(pose.eye + pose.forward() * (clear * step / 200));
    REQUIRE_FALSE(blocked);
    if (!pick) continue;
    ++picked;
    const Point point = pose.eye + pose.forward() * clear;
    REQUIRE(pick_box(world.kind_at(pick->cell)).moved(pick->cell).overlaps({point - 1e-9, point + 1e-9}));
  }
  CHECK(picked > 50);
}

}  // namespace
}  // namespace softvox
