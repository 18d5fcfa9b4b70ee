#include "palette.h"
#include "pattern.h"
#include "tiles.h"

// The seeds that scatter details on the ground were picked for leaving the faintest bands across a large field.
namespace softvox::art {
namespace {

/// Tones 2 to 4 of a ramp in soft clusters: the base of most ground.
Image mottled_ground(const Ramp& ramp, int seed, int width, int height) {
  const Grid<int> field = mottle(seed, width, height);
  return paint([&](int x, int y) { return ramp[2 + band(field(x, y), {24, 76})]; });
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
  sprinkle(tile, scatter(46, 15),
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
  sprinkle(tile, scatter(26, 20),
           {sprite("54 11", kDirt), sprite("44. 331 .1.", kDirt), sprite("11", kDirt), sprite("5 1", kDirt)});
  return tile;
}

Image stone() {
  Image tile = mottled_ground(kStone, 21, 4, 2);
  sprinkle(tile, scatter(305, 26),
           {sprite(".5554. 544432 433322 .2222.", kStone), sprite("222.. 45522 ..455", kStone),
            sprite("5554 4332 .222", kStone)});
  return tile;
}

Image sand() {
  Image tile = mottled_ground(kSand, 31, 3, 2);
  sprinkle(tile, scatter(476, 24), {sprite(".55. 4224", kSand), sprite("5", kSand), sprite("55. .22", kSand)});
  return tile;
}

Image gravel() {
  constexpr Ramp kCool{0x6c6569, 0x7a7374, 0x867e7c, 0x918985, 0xa29b95, 0xbab3a9};
  constexpr Ramp kWarm{0x6c6569, 0x81726a, 0x948375, 0xa08e7c, 0xae9b85, 0xc4b39b};
  Image tile = mottled_ground(kCool, 17, 2, 2);
  sprinkle(tile, scatter(195, 10),
           {sprite("55. 443 .00", kCool), sprite("54 43 10", kWarm), sprite("54 10", kCool),
            sprite(".54 443 00.", kWarm), sprite("43 31", kCool)});
  return tile;
}

Image bedrock() {
  constexpr Ramp kBasalt{0x211f2a, 0x2e2b37, 0x393641, 0x45424c, 0x524e57, 0x6c676d};
  Image tile = mottled_ground(kBasalt, 13, 2, 2);
  sprinkle(tile, scatter(412, 17), {sprite(".55. 5431 4310 .00.", kBasalt), sprite("554 431 .00", kBasalt)});
  return tile;
}

Image snow() {
  constexpr Ramp kSnow{0xdae6f5, 0xe2ecf8, 0xebf2fa, 0xf3f7fc, 0xf9fbfd, 0xffffff};
  Image tile = mottled_ground(kSnow, 41, 3, 2);
  sprinkle(tile, scatter(8, 30), {sprite("55. .11", kSnow), sprite("5", kSnow)});
  return tile;
}

Image obsidian() {
  constexpr Ramp kGlassy{0x120e1e, 0x1b152c, 0x261d3c, 0x382a55, 0x57427e, 0x8c73b8};
  const Grid<int> facet = cells(scatter(12, 26));
  Image tile = paint([&](int x, int y) { return kGlassy[1 + facet(x, y) % 2 + relief(facet, x, y)]; });
  sprinkle(tile, scatter(3, 60), {sprite("..4 .5. 4..", kGlassy), sprite(".4 3.", kGlassy)});
  return tile;
}

Image gold_ore() { return ore({0x67565a, 0xc98621, 0xf0b830, 0xfbd755, 0xfff8cc}, 1); }

Image iron_ore() { return ore({0x62555c, 0xa2674a, 0xc98d66, 0xe2b08a, 0xf8dfc2}, 2); }

Image coal_ore() { return ore({0x595762, 0x1b1a23, 0x292833, 0x3a3946, 0x626378}, 3); }

}  // namespace softvox::art
