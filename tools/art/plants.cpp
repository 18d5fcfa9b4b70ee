#include "pattern.h"
#include "tiles.h"

namespace softvox::art {
namespace {

constexpr Ramp kFoliage{0x2c6a38, 0x387e3a, 0x47933c, 0x5ba740, 0x78bc49};

/// A plant in the middle of the tile's bottom edge. Its picture's tones 0-4 are foliage, and 5-9 are `own` 0-4.
Image plant(std::string_view rows, const Ramp& own) {
  const Grid<char> picture = read_picture(rows);
  Image tile;
  picture.each([&](int x, int y) {
    if (picture(x, y) == '.') return;
    const int tone = picture(x, y) - '0';
    tile((kTile - picture.width()) / 2 + x, kTile - picture.height() + y) = tone < 5 ? kFoliage[tone] : own[tone - 5];
  });
  return tile;
}

}  // namespace

Image leaves() {
  const Grid<int> depth = mottle(81, 2, 2);
  Image tile = paint([&](int x, int y) { return depth(x, y) < 42 ? Color{} : kFoliage[1]; });
  sprinkle(tile, scatter(4, 13),
           {sprite(".43. 4332 3221 .10.", kFoliage), sprite("33. 322 .20", kFoliage), sprite(".34 332 220", kFoliage)});
  return tile;
}

Image sapling() {
  return plant(R"(
    ......44......
    .....4443.....
    .....4332.44..
    ..44..32.4433.
    .4433.16.3321.
    .33321.6.621..
    ..2116.76.....
    .....676..443.
    .443..76.44332
    44332.7663321.
    .32166765.11..
    ..1...75......
    ......75......
    .....7665.....)",
               {0x553827, 0x765233, 0x96703f});
}

Image dandelion() {
  return plant(R"(
    ...888......
    ..89998.....
    .8996987....
    .8865677....
    ..78677..98.
    ...777..9867
    ....2....77.
    ....3....2..
    .4..3...3...
    .34.3..3..4.
    ..3.32.2.43.
    ..2332.2332.
    ...122121...)",
               {0xcf7a1c, 0xeb9f22, 0xf5bd2a, 0xfdd83f, 0xfff08c});
}

Image rose() {
  return plant(R"(
    ...888....
    ..89678...
    .8965876..
    .8788766..
    ..77665...
    ...6551...
    ....2.....
    ....3..44.
    44..3.432.
    3432322...
    .2213.....
    ....2.....
    ....21....)",
               {0x7f1c35, 0xab2439, 0xd3343d, 0xec5450, 0xff8c7a});
}

Image brown_mushroom() {
  return plant(R"(
    ...7777.....
    .77887766...
    7787776666..
    6666666555..
    .55588555...
    ....98...77.
    ....98..7766
    ....98...98.
    ...9988..98.)",
               {0x6b4532, 0x94633f, 0xb5834f, 0xd2b084, 0xf0dfbd});
}

Image red_mushroom() {
  return plant(R"(
    ...7777...
    ..799776..
    .77997696.
    7777776666
    7976699665
    6666698555
    .55555555.
    ....88....
    ....98....
    ...9988...)",
               {0x8f2135, 0xc42f38, 0xe64c43, 0xd9c3a5, 0xfaf0da});
}

}  // namespace softvox::art
