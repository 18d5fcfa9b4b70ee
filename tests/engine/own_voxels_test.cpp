// Blocks, arrays and goldens of the caller's own.
#include <numeric>

#include "cli/terminal.h"
#include "softvox/engine/golden.h"

namespace softvox::engine {
namespace {

const Shot kMap{.look = Look::classic, .view = "top", .scale = 1};

TEST_CASE("defined blocks are drawn, found by name, copied and saved") {
  World world = World::empty({3, 2, 1});
  world.render(kMap);
  const Block orange = world.define({.like = "#ff8800", .name = "orange"});
  world.define(Block{1}, {.texture = Image(1, 1, {0xFF102030}), .top = Image(1, 1, {0xFF00FF00})});
  world.write({0, 0, 0}, {3, 1, 1}, std::array{orange, Block{1}, world.define({.like = "orange cloth", .light = 9})});
  CHECK(world.block("orange") == orange);

  const test::ScratchFolder folder;
  world.save(folder / "own.cw");
  const std::string file = test::content_of(folder / "own.cw");
  const std::string hash = World(world).render(kMap).hash();
  const Image map = world.render(kMap);
  CHECK(map.pixels()[0] == 0xFFFF8800);
  CHECK(map.pixels()[1] == 0xFF00FF00);
  CHECK(map.hash() == hash);
  CHECK(World::decode(std::as_bytes(std::span(file))).render(kMap).hash() == hash);
}

TEST_CASE("two ids that were never defined do not look alike") {
  World world = World::empty({1, 1, 1});
  world.set({0, 0, 0}, Block{200});
  const Image first = world.render(kMap);
  world.set({0, 0, 0}, Block{201});
  CHECK_FALSE(compare(first, world.render(kMap)).matches);
}

TEST_CASE("a world takes thousands of colours, and refuses more than its limit") {
  constexpr int kLimit = 4096;
  World world = World::empty({64, 1, 64});
  std::vector<Pixel> colours(kLimit);
  std::iota(colours.begin(), colours.end(), 0xFF808000);
  std::vector<Block> blocks(kLimit);
  std::transform(colours.begin(), colours.end(), blocks.begin(),
                 [&](Pixel colour) { return world.define({.colour = colour}); });
  CHECK_THROWS_AS(world.define({.like = "#123456"}), ArgumentError);
  world.write({0, 0, 0}, world.size(), blocks);
  const Image map = world.render(kMap);
  CHECK(std::ranges::equal(map.pixels(), colours));
}

TEST_CASE("a box of cells reads back as it was written, with x fastest") {
  World world = World::empty({40, 20, 20});
  const Size box{20, 3, 5};
  std::vector<Block> written(20 * 3 * 5);
  for (std::size_t at = 0; at < written.size(); ++at) written[at] = static_cast<Block>(at % 61);
  world.write({10, 14, 13}, box, written);
  CHECK(world.at({12, 15, 14}) == written[(1 * 5 + 1) * 20 + 2]);
  std::vector<Block> read(written.size());
  world.read({10, 14, 13}, box, read);
  CHECK(read == written);
  CHECK_THROWS_AS(world.read({21, 0, 0}, box, read), ArgumentError);
  CHECK_THROWS_AS(world.write({0, 0, 0}, {2, 2, 2}, written), ArgumentError);
}

TEST_CASE("every option of a shot gives the program's picture") {
  const test::Terminal terminal;
  World world = World::generate(3, {32, 32, 32});
  const Shot shot{.look = Look::lit,
                  .view = "iso",
                  .scale = 2,
                  .clip = {{0, 0, 0, 20, 32, 32}},
                  .hide = {"leaves"},
                  .fog = true,
                  .sun = Sun::ne,
                  .options = {{"ticks", "5"}}};
  const std::string options =
      "--seed 3 --world-size 32x32x32 --look lit --view iso --scale 2 --clip 0,0,0,20,32,32 --hide leaves --fog on "
      "--sun ne --ticks 5";
  const std::string expected = terminal.expect(0, "softvox render -o a.ppm --json " + options).json()["hash"];
  CHECK(world.render(shot).hash() == expected);
  CHECK_THROWS_AS(world.render({.options = {{"seed", "4"}}}), ArgumentError);
  CHECK_THROWS_AS(world.render({.options = {{"replay", "no such file"}}}), FileError);
}

TEST_CASE("a golden is missing, written, matched and missed, and the report follows") {
  const test::ScratchFolder folder;
  const std::array<std::uint8_t, 2> voxels{1, 45};
  World world = World::from_array({voxels.data(), "u1", {2, 1, 1}, {1, 1, 1}});
  const std::filesystem::path golden = folder / "golden/pair.png";
  const std::filesystem::path page = folder / "report/index.html";
  const GoldenOptions check{.report = folder / "report"};

  CHECK_FALSE(check_golden(world, kMap, golden, check));
  CHECK(check_golden(world, kMap, golden, {.update = true}).written);
  CHECK(check_golden(world.render(kMap), golden, check));
  CHECK_FALSE(std::filesystem::exists(page));

  world.set({1, 0, 0}, world.block("gold"));
  const GoldenResult changed = check_golden(world, kMap, golden, check);
  CHECK_FALSE(changed);
  CHECK(test::contains(changed.message, "1 of 2 pixels differs"));
  CHECK(test::contains(test::content_of(page), "gold"));
}

}  // namespace
}  // namespace softvox::engine
