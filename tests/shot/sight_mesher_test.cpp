// However little of a world is meshed, and whenever, its pictures are those of a world that was meshed whole and
// afresh.
#include "shot/stage.h"
#include "support/catch.h"
#include "support/worlds.h"

namespace softvox {
namespace {

Stage stage_of(const World& world, Look look) { return Stage({Game(world, Spawn{})}, {.look = look}); }

Image small_picture(const Stage& stage, const Pose& camera, std::optional<double> ortho_scale = {}) {
  GameDrawer drawer;
  Image image(144, 72);  // It has several strips, which are finished in different rounds.
  stage.draw(drawer, Viewpoint{.camera = camera, .ortho_scale = ortho_scale}, {}, target_of(image));
  return image;
}

TEST_CASE("meshing on sight gives the same pictures from fewer chunks") {
  const Look look = GENERATE(Look::classic, Look::smooth, Look::lit);
  const auto scale = GENERATE(std::optional<double>(), std::optional(4.0));
  static const World world = generate_terrain(3, {160, 64, 160});
  Stage whole = stage_of(world, look);
  whole.remesh();
  Stage on_sight = stage_of(world, look);
  on_sight.remesh_on_sight();
  const WorldMesh& mesh = on_sight.scenery().mesh();
  CHECK(mesh.grid().size() == 0);
  Random random(6);
  for (int view = 0; view < 8; ++view) {
    const Pose camera{Point(test::random_cell(random, world.size())) + 0.4, random.uniform(0, 360), 25};
    REQUIRE((small_picture(on_sight, camera, scale) == small_picture(whole, camera, scale)));
    if (view == 0) CHECK(mesh.grid().size() < whole.scenery().mesh().grid().size() / 2);
  }
  on_sight.remesh();
  CHECK(mesh.pending_chunks() == 0);
  CHECK(mesh.grid().size() == whole.scenery().mesh().grid().size());
}

TEST_CASE("before a long flight the whole world is meshed, and before a short one only what is seen") {
  static const World world = generate_terrain(3, {256, 64, 256});
  const auto pending_before = [](std::size_t frames) {
    Stage stage = stage_of(world, Look::classic);
    stage.remesh_on_sight();
    Shot shot;
    shot.camera = Pose{{128, 70, 128}, 0, 80};
    shot.size = {48, 32};
    GameDrawer drawer;
    stage.prepare_for_shots(drawer, shot, frames);
    CHECK(stage.scenery().mesh().grid().size() > 0);
    return stage.scenery().mesh().pending_chunks();
  };
  CHECK(pending_before(2) > world.chunk_total() / 4);
  CHECK(pending_before(10'000) == 0);
}

TEST_CASE("a picture that costs more than the meshing is not drawn twice") {
  Stage stage = stage_of(generate_terrain(3, {256, 64, 256}), Look::classic);
  stage.remesh_on_sight();
  Shot shot;
  shot.size = {8192, 8192};
  GameDrawer drawer;
  stage.prepare_for_shots(drawer, shot, 2);
  CHECK(stage.scenery().mesh().grid().size() == 0);
}

TEST_CASE("behind many translucent layers, only chunks with solid blocks are meshed") {
  World world({96, 48, 240});
  world.write(world.bounds(), [](const Cell& start, std::span<Block> row) {
    for (int x = 0; x < std::ssize(row); ++x) row[x] = (x + start.y + start.z) % 2 == 0 ? Block::ice : Block::glass;
  });
  BlockTable kinds;
  kinds.define(Block::glass, kinds[Block::ice]);
  world.set_kinds(kinds);
  world.fill({{0, 0, 0}, {95, 47, 0}}, Block::brick);
  Stage on_sight = stage_of(world, Look::classic);
  on_sight.remesh_on_sight();
  const Pose camera{{48.2, 24.3, 239.5}, 0, 0};
  const Image picture = small_picture(on_sight, camera);
  CHECK(on_sight.scenery().mesh().pending_chunks() > world.chunk_total() / 3);
  on_sight.remesh();
  CHECK((picture == small_picture(on_sight, camera)));
}

TEST_CASE("equal chunks, which share their memory, are drawn as if they did not") {
  // Each chunk has a floor and a wall, under a roof of many faces. A brick on the roof, out of view, makes them differ.
  const auto picture = [](bool chunks_differ) {
    World world({64, 16, 64});
    for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) {
      const bool is_filled = cell.y < 2 || (cell.y > 7 ? (cell.x + cell.y + cell.z) % 2 == 0 : cell.x % 16 == 1);
      if (is_filled) world.set(cell, Block::stone);
    });
    for (int chunk = 0; chunks_differ && chunk < 16; ++chunk)
      world.set({chunk % 4 * 16 + chunk, 15, chunk / 4 * 16 + 8}, Block::brick);
    Stage stage = stage_of(world, Look::classic);
    stage.remesh();
    GameDrawer drawer;
    Image image(400, 300);
    stage.draw(drawer, Viewpoint{Pose{{24.3, 4.2, 47}, 10, 36}}, {}, target_of(image));
    return image;
  };
  CHECK((picture(false) == picture(true)));
}

TEST_CASE("the lit surfaces that edits leave unused are freed") {
  Random random(12);
  const WorldSize size(48, 24, 48);
  const World first = test::random_world(random, size);
  Stage stage = stage_of(first, Look::lit);
  stage.remesh();
  const Pose camera{{-6, 34, 54}, 45, 35};
  int frees = 0;
  for (int round = 0, held = 0; round < 40 && frees < 2; ++round) {
    const World next = test::random_world(random, size);
    std::vector<Block> blocks;
    for_each_cell(Cell(0), size - 1, [&](const Cell& cell) { blocks.push_back(next.at(cell)); });
    stage.game().write(Cell(0), {size.x - 1, size.y - 1, size.z / 2}, std::span(blocks).first(size.x * size.y * 25));
    stage.remesh();
    const int before = std::exchange(held, stage.scenery().mesh().lit()->surfaces().size());
    frees += held < before ? 1 : 0;
    if (frees == 0) continue;
    Stage fresh = stage_of(stage.game().world(), Look::lit);
    fresh.remesh();
    REQUIRE((small_picture(stage, camera) == small_picture(fresh, camera)));
    if (held < before) CHECK(held == fresh.scenery().mesh().lit()->surfaces().size());
  }
  CHECK(frees == 2);
}

}  // namespace
}  // namespace softvox
