#include <cstdlib>

#include "palette.h"
#include "pattern.h"
#include "tiles.h"

namespace softvox::art {
namespace {

constexpr Ramp kBark{0x50362a, 0x64432e, 0x775234, 0x865f3b, 0x986f44};

/// A book's spine, with a gilt band.
Image book(Color cover, int width, int height) {
  const auto spine = [&](int x, int y) {
    if (y == 1 && x < 2) return rgb(0xe8cd8c);
    return x == width - 1 ? mix(cover, kTimber[0], 35) : cover;
  };
  return paint(spine, width, height);
}

}  // namespace

Image planks() {
  return sprite(R"(
    5555666555525655
    4433334444424444
    4444444333424443
    1111111111111111
    5555555556666555
    4444432344444334
    3334444444333444
    1111111111111111
    5552566655555555
    4442444444333344
    3342443334444444
    1111111111111111
    6655555555555566
    4444333344444444
    4334444444432334
    1111111111111111)",
                kTimber);
}

Image log_side() {
  return sprite(R"(
    1432043213320432
    1332133214320332
    1332143204321322
    0322143204332132
    0421133203332142
    1431232113321143
    1432132143220433
    1332032143210432
    1332042132210332
    2132143214431332
    3132143140132322
    3042133131032132
    2043213213321132
    1133204321321432
    1432104320421432
    1432033320431332)",
                kBark);
}

Image log_end() {
  const Image bark = log_side();
  return paint([&](int x, int y) {
    if (inset(x, y) == 0) return bark(x, y);
    // Rings are octagons, measured in half pixels from the tile's centre.
    const int dx = std::abs(2 * x - (kTile - 1));
    const int dy = std::abs(2 * y - (kTile - 1));
    const int ring = std::max({dx, dy, (dx + dy) * 2 / 3}) / 2;
    if (ring > 7) return kBark[3];
    return ring % 3 == 0 ? kTimber[ring == 0 ? 2 : 3] : kTimber[7 - ring % 3];
  });
}

Image bookshelf() {
  constexpr Ramp kCovers{0xb5443c, 0x3f6fae, 0x4f914a, 0xd9973a, 0x83529c};
  Image tile = paint([](int x, int y) {
    if (y % 8 == 0) return kTimber[5];
    if (y % 8 == 7 || x == kTile - 1) return kTimber[2];
    return kTimber[x == 0 ? 4 : 0];
  });
  struct Volume {
    int left, shelf, width, height, cover;
  };
  constexpr Volume kVolumes[] = {{1, 7, 3, 5, 0},  {4, 7, 2, 4, 1},   {6, 7, 2, 5, 2},  {8, 7, 3, 6, 3},
                                 {13, 7, 2, 5, 4}, {1, 15, 2, 5, 2},  {3, 15, 2, 6, 4}, {6, 15, 2, 4, 3},
                                 {8, 15, 3, 5, 1}, {11, 15, 2, 5, 0}, {13, 15, 2, 4, 2}};
  for (const Volume& volume : kVolumes) {
    stamp(tile, book(kCovers[volume.cover], volume.width, volume.height), volume.left, volume.shelf - volume.height);
  }
  return tile;
}

Image crate() {
  Image tile = paint([](int x, int y) {
    if (inset(x, y) == 0) return kTimber[facing(x, y) > 0 ? 6 : 1];
    if (inset(x, y) < 3) return kTimber[6 - inset(x, y)];
    const int across_brace = x + y - (kTile - 1);
    if (std::abs(across_brace) <= 1) return kTimber[5 - across_brace];
    if (across_brace == 2 || x == 3 || y == 3) return kTimber[1];
    return kTimber[x % 3 == 0 ? 2 : 3];
  });
  sprinkle(tile, {{1, 1}, {13, 1}, {1, 13}, {13, 13}}, {sprite("64 42", kStone)});
  return tile;
}

}  // namespace softvox::art
