#include <softvox/engine/world.h>

#include CATCH2  // Its header, whose name depends on its version.
using namespace softvox::engine;

TEST_CASE("a brick tower on a lawn") {
  World world = World::empty({12, 8, 12});
  world.fill({0, 0, 0}, {11, 0, 11}, world.block("grass"));
  world.fill({4, 1, 4}, {7, 7, 7}, world.block("brick"));
  const Image actual = world.render({.width = 160, .height = 120, .look = Look::classic});
  actual.save("tower.png");  // Look at it; to accept it, copy it over the golden.
  const Difference difference = compare(Image::load(GOLDENS "/tower.golden.png"), actual);
  INFO(difference.description);
  REQUIRE(difference.matches);
}
