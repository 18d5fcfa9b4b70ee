#include "world/world.h"

#include <vector>

#include "support/catch.h"
#include "support/worlds.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

TEST_CASE("the built-in blocks are ids 0 to 65, and any other is a solid stand-in") {
  const BlockTable kinds;
  CHECK(kinds.size() == 66);
  CHECK(kinds[Block::air].shape == Shape::empty);
  CHECK(kinds[Block::grass].slots == std::array<Slot, 6>{3, 3, 2, 0, 3, 3});
  CHECK(kinds[Block::slab].box.high.y == 0.5);
  CHECK(kinds[Block::ice].slippery);
  CHECK(kinds[Block::last_built_in].slot(Face::plus_y) == 52);
  for (const Block block : {Block::bush, Block::leaves, Block::glass, Block::rope, Block::fire})
    CHECK_FALSE(kinds[block].blocks_light);
  for (const Block block : {Block::water, Block::lava, Block::snow})
    CHECK((kinds[block].blocks_light && !kinds[block].solid));
  CHECK_FALSE(kinds.is_defined(Block{66}));
  CHECK(kinds[Block{65535}].is_opaque_cube());
}

TEST_CASE("a world's size is checked") {
  CHECK(test::contains(test::error_of([] { World({0, 1, 1}); }), "from 1 to 8192"));
  CHECK(test::contains(test::error_of([] { World({1, 8193, 1}); }), "from 1 to 8192"));
  CHECK(test::contains(test::error_of([] { World({8192, 17, 8192}); }), "at most 1073741824 cells"));
}

TEST_CASE("a world of any size holds the bytes that it was made from") {
  const WorldSize size = GENERATE(WorldSize(19, 33, 5), WorldSize(275, 2, 18));
  Random random(3);
  std::vector<std::uint8_t> low(cell_count(size));
  std::vector<std::uint8_t> high(low.size());
  for (std::uint8_t& byte : low) byte = static_cast<std::uint8_t>(random.bits());
  for (std::uint8_t& byte : high) byte = static_cast<std::uint8_t>(random.bits());
  const World narrow = World::from_bytes(size, {}, low);
  const World wide = World::from_bytes(size, {}, low, high);
  std::size_t index = 0;
  std::vector<Block> row(size.x);
  for_each_cell(Cell(0), size - 1, [&](const Cell& cell) {
    wide.read_row(cell, std::span(row).subspan(cell.x));
    REQUIRE(id_of(narrow.at(cell)) == low[index]);
    REQUIRE(id_of(row[cell.x]) == low[index] + 256 * high[index]);
    REQUIRE(row.back() == wide.at({size.x - 1, cell.y, cell.z}));
    ++index;
  });
  CHECK(narrow.chunk(chunk_of(size - 1)).at(Chunk::index(size)) == Block::air);
  CHECK_FALSE(has_wide_ids(narrow));
  CHECK(has_wide_ids(wide));
  std::vector<std::uint8_t> read(low.size());
  read_flat_array(wide, IdByte::high, read);
  CHECK((read == high));
  const std::size_t split = std::size_t{7} * size.x;
  read_flat_array(wide, IdByte::low, std::span(read).first(split));
  read_flat_array(wide, IdByte::low, std::span(read).subspan(split), split);
  CHECK((read == low));
  CHECK(wide.at({size.x, 0, 0}) == Block::air);
  CHECK(wide.at({0, -1, 0}) == Block::air);
}

TEST_CASE("a chunk of one id stores just that, and a copy of a world is its own") {
  const std::vector<std::uint8_t> stone(32 * 16 * 16, 1);
  const World world = World::from_bytes({32, 16, 16}, {}, stone);
  CHECK(world.chunk({1, 0, 0}).is_uniform());
  World first = world;
  first.set({20, 3, 3}, Block::dirt);
  World second = first;
  second.set({20, 3, 3}, Block::sand);
  CHECK(world.at({20, 3, 3}) == Block::stone);
  CHECK(first.at({20, 3, 3}) == Block::dirt);
  CHECK(first.at({21, 3, 3}) == Block::stone);
  CHECK(second.at({20, 3, 3}) == Block::sand);
  second.set({20, 15, 3}, Block::air);
  CHECK(second.light_level(20, 3) == 14);
  CHECK(first.light_level(20, 3) == 15);
}

TEST_CASE("a chunk stores equal rows once, and keeps them apart through any edits") {
  Chunk::Cells cells;
  for (int index = 0; index < kCellsPerChunk; ++index) cells[index] = static_cast<Block>((index + index / 16) % 3);
  Chunk chunk(cells);
  CHECK(chunk.distinct_rows().count == 3);
  Random random(5);
  for (int edit = 0; edit < 3000; ++edit) {
    const int index = random.below(kCellsPerChunk);
    chunk.set(index, cells[index] = static_cast<Block>(random.below(300)));
    if (edit % 100 == 0) REQUIRE((chunk.unpacked() == cells));
    if (edit == 300) chunk = Chunk(cells);
  }
  CHECK(chunk.distinct_rows().count == Chunk::kRowCount);
  CHECK((Chunk(cells).unpacked() == cells));
}

TEST_CASE("a chunk keeps the high bytes of its ids, whether it starts with any or not") {
  const Block fill = GENERATE(Block::stone, Block{0x100}, Block{0x1234});
  const Block other = GENERATE(Block::air, Block{0x101}, Block{0xFF34});
  Chunk chunk(fill);
  Chunk::Cells cells;
  cells.fill(fill);
  CHECK_FALSE(chunk.is_air());
  CHECK_FALSE(chunk.is_copy_of(Chunk(Block{0x34})));
  for (const auto& [index, block] : {std::pair{17, Block::dirt}, {700, other}, {4095, Block::sand}, {18, other}}) {
    chunk.set(index, cells[index] = block);
    CHECK(chunk.at(index) == block);
    REQUIRE((chunk.unpacked() == cells));
    REQUIRE((Chunk(cells).unpacked() == cells));
  }
}

TEST_CASE("filling a box gives the same blocks and light as setting each cell") {
  Random random(9);
  World filled = test::random_world(random, {40, 37, 35});
  World expected = filled;
  for (const auto& [box, block] : {std::pair{CellBox{{3, 9, 0}, {39, 33, 33}}, Block::leaves},
                                   std::pair{CellBox{{14, 16, 16}, {33, 36, 31}}, Block::air}}) {
    const Revision before = filled.revision();
    filled.fill(box, block);
    for_each_cell(box.first, box.last, [&, id = block](const Cell& cell) { expected.set(cell, id); });
    CHECK(filled.chunk_revision(filled.chunk_index({1, 0, 1})) > before);
  }
  CHECK(test::same_blocks(filled, expected));
  for_each_cell(Cell(0), {39, 0, 34}, [&](const Cell& cell) {
    REQUIRE(filled.light_level(cell.x, cell.z) == expected.light_level(cell.x, cell.z));
    REQUIRE(filled.column_light(cell.x, cell.z).canopy == expected.column_light(cell.x, cell.z).canopy);
  });
}

TEST_CASE("writing a box gives the same blocks and light as setting each cell") {
  Random random(8);
  const World source = test::random_world(random, {40, 37, 35});
  World expected = test::random_world(random, source.size());
  Game game(expected, Spawn{});
  const CellBox box{{3, 17, 5}, {39, 34, 20}};
  std::vector<Block> blocks;
  for_each_cell(box.first, box.last,
                [&](const Cell& cell) { expected.set(cell, blocks.emplace_back(source.at(cell))); });
  game.write(box.first, box.last, blocks);
  CHECK(test::same_blocks(game.world(), expected));
  bool same_light = true;
  for_each_cell(Cell(0), {39, 0, 34}, [&](const Cell& cell) {
    same_light = same_light && game.world().light_level(cell.x, cell.z) == expected.light_level(cell.x, cell.z);
  });
  CHECK(same_light);
}

TEST_CASE("a new block table changes the light and every chunk's revision") {
  World world({20, 8, 8});
  world.set({2, 5, 2}, Block::stone);
  BlockTable kinds;
  kinds.define(Block::stone, BlockTable()[Block::glass]);
  const Revision before = world.revision();
  world.set_kinds(kinds);
  CHECK(world.light_level(2, 2) == 0);
  CHECK(world.chunk_revision(1) > before);
}

TEST_CASE("sunlight follows the highest blocker through any edits") {
  Random random(4);
  World world({3, 50, 2});
  constexpr std::array kBlocks{Block::air, Block::air, Block::air, Block::air, Block::glass, Block::water};
  for (int edit = 0; edit < 3000; ++edit) {
    const Cell cell = test::random_cell(random, world.size());
    world.set(cell, kBlocks[random.below(kBlocks.size())]);
    int highest = world.size().y - 1;
    while (highest > 0 && world.at({cell.x, highest, cell.z}) != Block::water) --highest;
    REQUIRE(world.light_level(cell.x, cell.z) == highest);
    REQUIRE(world.is_lit(cell) == (cell.y >= highest));
  }
  CHECK(world.is_lit({-1, 0, 0}));
  CHECK(world.is_lit({0, -1, 0}));
}

}  // namespace
}  // namespace softvox
