#include <algorithm>
#include <cmath>
#include <numeric>

#include "raster/stage.h"
#include "support/catch.h"

namespace softvox::raster::stage {
namespace {

TEST_CASE("sides are upright and unmirrored, and tops run along x and z") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(4, 5));
  for (const Camera& camera : {Camera{{4.5, 4.5, 7}, degrees(0), {}}, Camera{{2, 4.5, 4.5}, degrees(90), {}},
                               Camera{{4.5, 4.5, 2}, degrees(180), {}}, Camera{{7, 4.5, 4.5}, degrees(270), {}},
                               Camera{{4.5, 7, 4.5}, {}, degrees(90)}}) {
    stage.frame.camera = camera;
    CHECK(quarters_of(stage.draw(40, 40)) == kQuarterTexels);
  }
  stage.frame.camera = {{4.5, 2, 4.5}, {}, degrees(-90)};
  CHECK(quarters_of(stage.draw(40, 40)) == std::array{kBlue, kWhite, kRed, kGreen});
}

TEST_CASE("a face covers the pixels that perspective says") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(4, 6, Surface::flat(1)));
  stage.frame.camera = {{5, 5, 10}, {}, {}, 1};
  const Image image = stage.draw(120, 80);  // A side of 2, 4 away, at a focal length of 40.
  CHECK(std::count(image.pixels.begin(), image.pixels.end(), kWhite) == 20 * 20);
  CHECK(image.at(50, 30) == kWhite);
  CHECK(image.at(49, 30) == kBlack);
}

TEST_CASE("light and fog follow their formula within two levels") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(0, 16, Surface::flat(1, 0.8F, Exposure::shadow)));
  stage.frame.shadow = {{0.6F, 1, 0.3F}, make_pixel(14, 11, 250), 0.01F};
  for (const float distance : {0.1F, 3.0F, 20.0F, 77.0F, 150.0F, 300.0F, 600.0F, 5000.0F}) {
    stage.frame.camera.eye = {8, 8, 16 + distance};
    const Pixel pixel = stage.draw(1, 1).at(0, 0);
    const double kept = std::exp(-0.01 * distance);
    CHECK(red_of(pixel) == Approx(kept * 255 * 0.8 * 0.6 + (1 - kept) * 14).margin(1.5));
    CHECK(green_of(pixel) == Approx(kept * 255 * 0.8 + (1 - kept) * 11).margin(1.5));
    CHECK(blue_of(pixel) == Approx(kept * 255 * 0.8 * 0.3 + (1 - kept) * 250).margin(1.5));
  }
}

TEST_CASE("general quads are one-sided unless asked, and are hidden, cut out or blended") {
  Stage stage;
  std::array quads{Quad{{-1, 1, -2}, {2, 0, 0}, {0, -2, 0}, kQuarters},
                   Quad{{-1, 1, -1}, {2, 0, 0}, {0, -2, 0}, {}, 0x40000000}};
  stage.frame.quads = quads;
  quads[1].blend = Blend::cut_out;
  CHECK(quarters_of(stage.draw(40, 40)) == kQuarterTexels);
  quads[1].blend = Blend::translucent;
  CHECK(quarters_of(stage.draw(40, 40))[0] == make_pixel(191, 0, 0));
  quads[1].blend = Blend::opaque;
  CHECK(quarters_of(stage.draw(40, 40))[0] == kBlack);

  stage.frame.camera = {{0, 0, -4}, degrees(180), {}};
  stage.frame.background = kWhite;
  CHECK(quarters_of(stage.draw(40, 40))[0] == kWhite);
  quads[0].two_sided = true;
  CHECK(quarters_of(stage.draw(40, 40))[0] == kGreen);
}

TEST_CASE("a quad that is not finite, or has no area, draws nothing") {
  Stage stage;
  const std::array quads{Quad{{NAN, 1, -2}, {2, 0, 0}, {0, -2, 0}}, Quad{{-1, 1, -2}, {INFINITY, 0, 0}, {0, -2, 0}},
                         Quad{{-1, 1, -2}, {2, 0, 0}, {4, 0, 0}}};
  stage.frame.quads = quads;
  CHECK(stage.draw(40, 40) == Image(40, 40, kBlack));
}

TEST_CASE("any stride is honoured, and nothing outside the target is touched") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(0, 16));
  stage.frame.camera = {{20, 18, 22}, degrees(-40), degrees(30)};
  constexpr Pixel kUntouched = 0x12345678;
  const Image expected = stage.draw(70, 37);
  for (const int direction : {1, -1}) {
    Image canvas(77, 41, kUntouched);
    const int first_row = direction > 0 ? 2 : 38;
    stage.renderer.draw(stage.frame, {&canvas.at(3, first_row), 70, 37, direction * 77});
    for (int y = 0; y < 37; ++y)
      REQUIRE(std::equal(&expected.at(0, y), &expected.at(0, y) + 70, &canvas.at(3, first_row + direction * y)));
    CHECK(std::count(canvas.pixels.begin(), canvas.pixels.end(), kUntouched) == 77 * 41 - 70 * 37);
  }
}

TEST_CASE("a large target on cache lines, which is written past the caches, gets the same pixels") {
  constexpr int kWidth = 1104;  // Whole lines, but not whole tiles.
  constexpr int kHeight = 1000;
  struct alignas(64) Line {
    std::array<Pixel, 16> pixels;
  };
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(0, 16));
  stage.frame.camera = {{24, 20, 26}, degrees(-40), degrees(30)};
  std::vector<Line> lines(kWidth * kHeight / 16 + 1);
  for (const Isa isa : usable_isas()) {
    INFO(name_of(isa));
    Renderer renderer(isa);
    const auto drawn_at = [&](int offset) {
      std::fill(lines.begin(), lines.end(), Line{});
      Pixel* pixels = reinterpret_cast<Pixel*>(lines.data()) + offset;
      renderer.draw(stage.frame, {pixels, kWidth, kHeight, kWidth});
      return std::vector(pixels, pixels + std::ptrdiff_t{kWidth} * kHeight);
    };
    const std::vector streamed = drawn_at(0);
    CHECK(std::count(streamed.begin(), streamed.end(), kRed) > 10'000);
    CHECK(std::count(streamed.begin(), streamed.end(), kBlack) > 10'000);  // Empty tiles have stores of their own.
    CHECK((streamed == drawn_at(1)));
  }
}

TEST_CASE("of thousands of faces in one plane, the first is seen, whatever their sizes") {
  Stage stage;
  constexpr Units kBlock = kUnitsPerBlock;
  const Face small{2, true, Blend::opaque, kBlock, 7 * kBlock, 8 * kBlock, 7 * kBlock, 8 * kBlock, Surface::flat(1)};
  const Face large{2, true, Blend::opaque, kBlock, 0, 16 * kBlock, 0, 16 * kBlock, Surface::flat(1, 0)};
  stage.frame.camera = {{8, 8, 9}, {}, {}, 1};
  const auto white_pixels = [&](const Face& first, const Face& others) {
    std::vector<Face> faces(3000, others);
    faces.front() = first;
    stage.grid.set({0, 0, 0}, Chunk(faces));
    const Image image = stage.draw(128, 128);
    return std::count(image.pixels.begin(), image.pixels.end(), kWhite);
  };
  CHECK(white_pixels(small, large) == 8 * 8);
  CHECK(white_pixels(large, small) == 0);
}

TEST_CASE("the last of many sheets or quads is drawn, if it is the nearest") {
  Stage stage;
  stage.frame.camera = {{0, 2, 0}, {}, degrees(90)};
  std::vector<Sheet> sheets(700, {0, -9, 9, -9, 9, Surface::flat(1, 0)});
  sheets.back() = {1, -9, 9, -9, 9, Surface::flat(1)};
  stage.frame.sheets = sheets;
  CHECK(stage.draw(40, 40) == Image(40, 40, kWhite));

  std::vector<Quad> quads(5000, {{-9, 1.2F, -9}, {18, 0, 0}, {0, 0, 18}, {}, kRed});
  quads.back() = {{-9, 1.5F, -9}, {18, 0, 0}, {0, 0, 18}, {}, kBlue};
  stage.frame.quads = quads;
  CHECK(stage.draw(40, 40) == Image(40, 40, kBlue));
}

TEST_CASE("what is hidden is never set up") {
  Stage stage({1, 1, 100});
  for (int z = 0; z < 100; ++z) stage.grid.set({0, 0, z}, cube(0, 16));
  stage.frame.camera = {{8, 8, -4}, degrees(180), {}};
  with_threads(1, [&] { stage.draw(64, 64); });
  CHECK(stage.counters.tiles == 4);
  CHECK(stage.counters.chunks_set_up == 1);
  CHECK(stage.counters.quads_drawn == 4);
  CHECK(stage.counters.cells_tested == 16 * 16);
  CHECK(stage.counters.pixels_shaded == 64 * 64);

  stage.grid.set({0, 0, 0}, Chunk());
  CHECK(stage.grid.size() == 99 * 6);
  CHECK(stage.draw(64, 64).at(0, 0) == kBlack);
}

TEST_CASE("a frame that completes the last draws only where a pending chunk might have been seen") {
  Stage stage({8, 1, 1});
  stage.grid.set({1, 0, 0}, cube(2, 14));
  stage.grid.set_pending({6, 0, 0});
  stage.frame.camera.eye = {64, 8, 80};
  Image image = stage.draw(512, 256);
  const Counters whole = stage.counters;
  REQUIRE(whole.pending_chunks > 0);
  REQUIRE(stage.grid.take_wanted() == std::vector{Grid::Place{6, 0, 0}});

  stage.grid.set({6, 0, 0}, cube(2, 14));
  stage.frame.completes_last = true;
  const Counters rest = stage.renderer.draw(stage.frame, target_of(image));
  CHECK(rest.pending_chunks == 0);
  CHECK(rest.tiles < whole.tiles / 4);
  CHECK(stage.renderer.draw(stage.frame, target_of(image)).tiles == 0);
  CHECK_THROWS_AS(stage.draw(512, 128), std::invalid_argument);
  stage.frame.completes_last = false;
  CHECK((image == stage.draw(512, 256)));
}

TEST_CASE("a tile that sees more than the workspace keeps is still right") {
  Stage stage({160, 1, 160});
  for (int x = 0; x < 160; ++x)
    for (int z = 0; z < 160; ++z) stage.grid.set({x, 0, z}, cube(0, 16, Surface::flat(1)));
  stage.frame.camera = {{1280, 1200, 1280}, {}, degrees(90), 1};
  stage.frame.samples = 16;
  CHECK(stage.draw(8, 8) == Image(8, 8, kWhite));
  stage.frame.samples = 1;
  CHECK(stage.draw(200, 200) == Image(200, 200, kWhite));
}

TEST_CASE("of a chunk that is a few samples wide, only the faces that rays meet are tested") {
  std::vector<Face> faces;
  const auto at = [](int blocks) { return static_cast<Units>(blocks * kUnitsPerBlock); };
  for (int x = 0; x < kChunkSide; ++x)
    for (int y = 0; y < kChunkSide; ++y)
      faces.push_back({2, true, Blend::opaque, at(8), at(x), at(x + 1), at(y), at(y + 1), Surface::flat(1)});
  Stage stage({1, 1, 2});
  for (const int z : {0, 1}) stage.grid.set({0, 0, z}, Chunk(faces));
  stage.frame.camera = {
      {8.5, 8.5, 1024}, {}, {}, 0.08, GENERATE(Projection::perspective, Projection::orthographic), 0.25};
  const Image image = stage.draw(44, 40);
  CHECK(std::ranges::count(image.pixels, kWhite) == 4 * 4);
  CHECK(stage.counters.quads_drawn == 4 * 4);
  CHECK(stage.counters.chunks_set_up == 1);  // The other is hidden, though no stamp is full.
}

TEST_CASE("heat maps show where the work is") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(4, 6));
  stage.frame.camera = {{5, 5, 10}, {}, {}, 1};
  const Image plain = stage.draw(160, 160);
  for (const HeatMap map : {HeatMap::cost, HeatMap::overdraw}) {
    stage.frame.heat_map = map;
    const Image heat = stage.draw(160, 160);
    CHECK(heat.at(62, 62) != plain.at(62, 62));
    CHECK(heat.at(58, 58) == heat.at(33, 33));
    CHECK((heat.at(33, 33) == heat.at(0, 0)) == (map == HeatMap::overdraw));
  }
}

TEST_CASE("every tile of a full atlas can be drawn, or swapped for another in one frame") {
  std::vector<Pixel> colours(Atlas::kMaxTiles);
  std::iota(colours.begin(), colours.end(), kBlack);
  std::vector<Texture> tiles(colours.size());
  std::transform(colours.begin(), colours.end(), tiles.begin(), [](const Pixel& colour) { return Texture{&colour}; });
  Stage stage;
  stage.atlas = Atlas(16, tiles);
  stage.frame.camera = {{5, 5, 7}, {}, {}, 0.1};
  for (const int tile : {1023, 1024, 4096, Atlas::kMaxTiles - 1}) {
    stage.grid.set({0, 0, 0}, cube(4, 6, Surface::flat(tile)));
    const std::array swaps{TileSwap{tile, 5000}, TileSwap{5000, 7}};
    stage.frame.tile_swaps = swaps;
    CHECK(stage.draw(40, 40) == Image(40, 40, colours[5000]));
    stage.frame.tile_swaps = {};
    CHECK(stage.draw(40, 40) == Image(40, 40, colours[tile]));
  }
}

TEST_CASE("a glowing surface takes the frame's glow in place of its sun") {
  Stage stage;
  stage.grid.set({0, 0, 0}, cube(4, 6, Surface::glowing(1)));
  stage.frame.camera = {{5, 5, 10}, {}, {}, 1};
  stage.frame.sun.colour = {1, 0, 0};
  stage.frame.glow = {0, 1, 0};
  for (const Shading shading : {Shading::flat, Shading::smooth}) {
    stage.frame.shading = shading;
    const Image image = stage.draw(120, 160);
    CHECK(std::count(image.pixels.begin(), image.pixels.end(), kGreen) == 40 * 40);
  }
}

}  // namespace
}  // namespace softvox::raster::stage
