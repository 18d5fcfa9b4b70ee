#include "base/random.h"
#include "raster/stage.h"
#include "support/catch.h"

namespace softvox::raster::stage {
namespace {

TEST_CASE("mipmaps average their own tile alone") {
  const Atlas atlas(8, std::array{Texture{&kBlack}, kQuarters, Texture{&kBlack}});
  for (const int step : {1, 2, 4}) {
    CHECK(atlas.texel(1, 0, 0, step) == kRed);
    CHECK(atlas.texel(1, 7, 7, step) == kWhite);
    CHECK(atlas.texel(0, 7, 7, step) == kBlack);
  }
  CHECK(atlas.texel(1, 5, 2, 8) == make_pixel(128, 128, 128));
}

TEST_CASE("a cut-out keeps its coverage and its colour at every level") {
  Random random(8);
  for (const int percent : {20, 50, 75}) {
    Image leaves(32, 32);
    int solid = 0;
    for (Pixel& texel : leaves.pixels) {
      texel = random.below(100) < percent ? kGreen : 0x00FF00FF;
      solid += texel == kGreen ? 1 : 0;
    }
    const Atlas atlas(32, std::array{Texture{leaves.pixels.data(), 32, 32, 32}});
    for (const int step : {2, 4, 8}) {
      int covered = 0;
      for (int at = 0; at < 32 * 32; ++at) covered += atlas.texel(0, at % 32, at / 32, step) == kGreen ? 1 : 0;
      CHECK(std::abs(covered - solid) <= step * step / 2 + 4);
    }
  }
}

}  // namespace
}  // namespace softvox::raster::stage
