// What the mesher culls and merges. That the faces are the right ones is shown in tests/reference.
#include <algorithm>
#include <tuple>

#include "mesh/chunk_mesher.h"
#include "mesh/world_mesh.h"
#include "support/catch.h"
#include "support/worlds.h"

namespace softvox {
namespace {

std::int64_t quads_in(const World& world, Look look = Look::classic) {
  WorldMesh mesh(world, look);
  mesh.update(world);
  return mesh.grid().size();
}

/// A row of two blocks that do not block light, or whose faces all get the same.
std::int64_t quads_of_pair(Block first, Block second) {
  World world({2, 1, 1});
  world.set({0, 0, 0}, first);
  world.set({1, 0, 0}, second);
  return quads_in(world);
}

std::vector<std::array<int, 9>> contents_of(const World& world, const ChunkPlace& place, Look look) {
  const BlockForms forms(world.kinds());
  ChunkMesher mesher(forms, look);
  mesher.mesh(world, place);
  std::vector<std::array<int, 9>> contents;
  for (const raster::Face& face : mesher.faces())
    contents.push_back({face.axis, face.positive ? 1 : 0, face.plane, face.u0, face.u1, face.v0, face.v1,
                        static_cast<int>(face.surface.word())});
  for (const raster::Cross& cross : mesher.crosses())
    contents.push_back({cross.block[0], cross.block[1], cross.block[2], static_cast<int>(cross.surface.word())});
  return contents;
}

TEST_CASE("faces are hidden across chunk borders, and merged within chunks") {
  World world({48, 48, 48});
  test::fill(world, Cell(0), world.size() - 1, Block::stone);
  CHECK(quads_in(world) == 6 * 3 * 3);
  CHECK(quads_in(world, Look::smooth) == 6 * 3 * 3);
  world.set(Cell(16), Block::air);
  CHECK(quads_in(world) == 6 * 3 * 3 + 6);
}

TEST_CASE("each kind of block hides what it should") {
  CHECK(quads_of_pair(Block::stone, Block::stone) == 6);
  CHECK(quads_of_pair(Block::stone, Block::dirt) == 10);
  CHECK(quads_of_pair(Block::glass, Block::glass) == 6);
  CHECK(quads_of_pair(Block::leaves, Block::leaves) == 8);
  CHECK(quads_of_pair(Block::glass, Block::stone) == 11);
  CHECK(quads_of_pair(Block::slab, Block::slab) == 6);
  CHECK(quads_of_pair(Block::water, Block::still_water) == 7);  // The surface has two sides.
  CHECK(quads_of_pair(Block::rose, Block::stone) == 7);
}

TEST_CASE("an edit remeshes only what it changed, light included") {
  World world = test::flat_world({64, 64, 64});
  WorldMesh mesh(world, Look::classic);
  CHECK(mesh.update(world) == 64);
  CHECK(mesh.update(world) == 0);
  world.set({24, 40, 24}, Block::glass);
  CHECK(mesh.update(world) == 1);
  world.set({31, 40, 24}, Block::glass);
  CHECK(mesh.update(world) == 2);
  world.set({24, 40, 24}, Block::stone);  // Its shadow falls through the two chunks below.
  CHECK(mesh.update(world) == 3);
  world.set({24, 20, 24}, Block::stone);
  CHECK(mesh.update(world) == 1);
}

TEST_CASE("a chunk whose revision stays has the same mesh after any edit") {
  const Look look = GENERATE(Look::classic, Look::smooth);
  Random random(7);
  World world = test::random_world(random, {20, 35, 20});
  for (int edit = 0; edit < 60; ++edit) {
    const World before = world;
    const Cell near_corner = Cell(14, 14 + 16 * random.below(2), 14);
    const Cell cell = near_corner + test::random_cell(random, Cell(4));
    if (edit % 3 == 0) test::fill(world, cell, {cell.x, 34, cell.z}, Block::air);
    world.set(cell, static_cast<Block>(random.below(21)));
    for (int index = 0; index < world.chunk_total(); ++index)
      if (world.chunk_revision(index) <= before.revision())
        REQUIRE(contents_of(world, world.chunk_place(index), look) ==
                contents_of(before, world.chunk_place(index), look));
  }
}

TEST_CASE("with a budget, the nearest chunks are meshed first") {
  World world({64, 16, 16});
  world.set({56, 8, 8}, Block::stone);
  world.set({8, 8, 8}, Block::rose);
  WorldMesh mesh(world, Look::classic);
  CHECK(mesh.update_nearest(world, {70, 8, 8}, 1) == 1);
  CHECK(mesh.grid().size() == 6);
  CHECK(mesh.update_nearest(world, {0, 8, 8}, 1) == 1);
  CHECK(mesh.grid().size() == 7);
  CHECK(mesh.stale_chunks(world) == 2);
  CHECK(mesh.update_nearest(world, {0, 8, 8}, 100) == 2);
}

}  // namespace
}  // namespace softvox
