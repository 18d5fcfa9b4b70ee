#include <algorithm>

#include "raster/stage.h"
#include "support/catch.h"

namespace softvox::raster::stage {
namespace {

TEST_CASE("a sprite is scaled exactly, and cut at the target's edges") {
  for (const Isa isa : usable_isas())
    for (const int x : {-3, 2, 33}) {
      Image image(37, 9, kBlack);
      Renderer(isa).draw(std::array{Sprite::rectangle(x, 4, 6, 6, kWhite, kQuarters)}, target_of(image));
      Image expected(37, 9, kBlack);
      for (int row = 4; row < 9; ++row)
        for (int column = std::max(x, 0); column < std::min(x + 6, 37); ++column)
          expected.at(column, row) = kQuarterTexels[(row - 4) / 3 * 2 + (column - x) / 3];
      CHECK(image == expected);
    }
}

TEST_CASE("sprites are tinted and blended in order") {
  Image image(700, 400, kBlack);
  Renderer().draw(std::array{Sprite::rectangle(0, 0, 700, 400, kRed), Sprite::rectangle(0, 0, 700, 400, 0x800000FF)},
                  target_of(image));
  CHECK(image == Image(700, 400, make_pixel(127, 0, 128)));
}

TEST_CASE("slanted sprites that share an edge neither overlap nor part") {
  Image image(40, 40, kBlack);
  const Pixel half_white = 0x80FFFFFF;
  Renderer().draw(
      std::array{Sprite{{4, 2}, {12, 6}, {0, 16}, {}, half_white}, Sprite{{4, 18}, {12, 6}, {0, 12}, {}, half_white}},
      target_of(image));
  CHECK(std::count(image.pixels.begin(), image.pixels.end(), make_pixel(128, 128, 128)) == 12 * 28);
  CHECK(std::count(image.pixels.begin(), image.pixels.end(), kBlack) == 40 * 40 - 12 * 28);
}

}  // namespace
}  // namespace softvox::raster::stage
