#include "palette.h"
#include "pattern.h"
#include "tiles.h"

namespace softvox::art {
namespace {

/// Tones 2 to 4 of a ramp in soft clusters: the base of most ground.
Image mottled_ground(const Ramp& ramp, int seed, int width, int height) {
  const Grid<int> field = mottle(seed, width, height);
  return paint([&](int x, int y) { return ramp[2 + band(field(x, y), {24, 76})]; });
}

/// Tightly packed lumps. Each takes one of `tones` tones from `darkest` up, and is lit along its rim.
Image lumps(const Ramp& ramp, int seed, int spacing_squared, int darkest, int tones) {
  const Grid<int> lump = cells(scatter(seed, spacing_squared));
  return paint([&](int x, int y) { return ramp[darkest + lump(x, y) % tones + relief(lump, x, y)]; });
}

/// Nuggets in stone. Tone 0 of the ramp is their shadow and tone 4 their glint.
Image ore(const Ramp& ramp, int seed) {
  const std::vector<Image> nuggets = {sprite(".33. 3421 2211 .00.", ramp), sprite("43. 221 .00", ramp),
                                      sprite(".342 3221 010.", ramp), sprite("32 10", ramp)};
  Image tile = stone();
  std::vector<Point> points = {{1, 1}, {9, 1}, {10, 6}, {6, 5}, {9, 11}, {2, 7}, {2, 12}};
  for (Point& point : points) point.x += roll(seed, point.y, 3);
  sprinkle(tile, points, nuggets);
  return tile;
}

}  // namespace

Image grass_top() {
  Image tile = mottled_ground(kGrass, 3, 2, 2);
  sprinkle(tile, scatter(7, 15),
           {sprite("5. 41", kGrass), sprite("4.4 242 .1.", kGrass), sprite(".5 .4 12", kGrass), sprite("4 1", kGrass)});
  return tile;
}

Image grass_side() {
  const Image turf = sprite(R"(
    4544454445444544
    3433343334343433
    3323232333232332
    2212122122121221
    11.01210.11.0120
    0...010..0...01.
    .....0..........)",
                            kGrass);
  Image tile = dirt();
  turf.each([&](int x, int y) {
    if (turf(x, y).a != 0) tile(x, y + 1) = kDirt[0];
  });
  stamp(tile, turf);
  return tile;
}

Image dirt() {
  Image tile = mottled_ground(kDirt, 11, 2, 2);
  sprinkle(tile, scatter(5, 20),
           {sprite("54 11", kDirt), sprite("44. 331 .1.", kDirt), sprite("11", kDirt), sprite("5 1", kDirt)});
  return tile;
}

Image stone() {
  Image tile = mottled_ground(kStone, 21, 4, 2);
  sprinkle(tile, scatter(9, 26),
           {sprite(".555. 43332 .222.", kStone), sprite("22... 5522. ..455", kStone), sprite("554 222", kStone)});
  return tile;
}

Image sand() {
  Image tile = mottled_ground(kSand, 31, 3, 2);
  sprinkle(tile, scatter(4, 24), {sprite(".55. 4224", kSand), sprite("5", kSand), sprite("55. .22", kSand)});
  return tile;
}

Image gravel() {
  constexpr Ramp kCool{0x625d63, 0x777175, 0x898282, 0x99918e, 0xaaa29b, 0xbdb5aa};
  constexpr Ramp kWarm{0x6b5e5b, 0x81726a, 0x948375, 0xa59381, 0xb5a490, 0xc7b8a2};
  const Grid<int> pebble = cells(scatter(2, 8));
  return paint([&](int x, int y) {
    const Ramp& ramp = pebble(x, y) % 3 == 0 ? kWarm : kCool;
    return ramp[2 + pebble(x, y) % 2 + relief(pebble, x, y)];
  });
}

Image bedrock() { return lumps({0x201e29, 0x302d39, 0x413e49, 0x55515a, 0x6c676d}, 6, 13, 1, 3); }

Image snow() {
  constexpr Ramp kSnow{0xdae6f5, 0xe2ecf8, 0xebf2fa, 0xf3f7fc, 0xf9fbfd, 0xffffff};
  Image tile = mottled_ground(kSnow, 41, 3, 2);
  sprinkle(tile, scatter(8, 30), {sprite("55. .11", kSnow), sprite("5", kSnow)});
  return tile;
}

Image obsidian() {
  constexpr Ramp kGlassy{0x120e1e, 0x1b152c, 0x261d3c, 0x382a55, 0x57427e, 0x8c73b8};
  Image tile = lumps(kGlassy, 12, 26, 1, 2);
  sprinkle(tile, scatter(3, 60), {sprite("..4 .5. 4..", kGlassy), sprite(".4 3.", kGlassy)});
  return tile;
}

Image gold_ore() { return ore({0x67565a, 0xc98621, 0xf0b830, 0xfbd755, 0xfff8cc}, 1); }

Image iron_ore() { return ore({0x62555c, 0xa2674a, 0xc98d66, 0xe2b08a, 0xf8dfc2}, 2); }

Image coal_ore() { return ore({0x595762, 0x1b1a23, 0x292833, 0x3a3946, 0x626378}, 3); }

}  // namespace softvox::art
