#include "palette.h"
#include "pattern.h"
#include "tiles.h"

namespace softvox::art {

Image water() {
  constexpr Ramp kWater({0x0f78da, 0x1180e0, 0x1488e5, 0x1991e9, 0x2ba1ef, 0x4cb8f6}, 165);
  const Grid<int> swell = mottle(51, 5, 2);
  Image tile = paint([&](int x, int y) { return kWater[1 + band(swell(x, y), {25, 75})]; });
  sprinkle(tile, scatter(115, 30),
           {sprite(".454. 41014", kWater), sprite("444 .11", kWater), sprite("4554. .1114", kWater)});
  return tile;
}

Image ice() {
  constexpr Ramp kIce({0x8dc2ee, 0x97cbf2, 0xa1d3f5, 0xb3dff9, 0xcdecfc, 0xecf9ff}, 175);
  const Grid<int> floe = cells(scatter(5, 50));
  Image tile = paint([&](int x, int y) { return kIce[1 + floe(x, y) % 2 + relief(floe, x, y)]; });
  sprinkle(tile, scatter(2, 60), {sprite("...4 ..5. .5.. 4...", kIce), sprite(".5 4.", kIce)});
  return tile;
}

Image lava() {
  const Grid<int> heat = mottle(63, 3, 3);
  return paint([&](int x, int y) {
    const int smooth = (2 * heat(x, y) + heat(x - 1, y) + heat(x + 1, y) + heat(x, y - 1) + heat(x, y + 1)) / 6;
    return kFlame[1 + band(smooth, {24, 46, 64, 78})];
  });
}

Image magma() {
  constexpr Ramp kCrust{0x2e1b22, 0x422326, 0x582d29, 0x7d3524};
  const Grid<int> plate = cells(scatter(15, 30));
  const Grid<int> heat = mottle(64, 3, 3);
  const Grid<int> crack =
      paint([&](int x, int y) { return plate(x, y) != plate(x + 1, y) || plate(x, y) != plate(x, y + 1) ? 1 : 0; });
  return paint([&](int x, int y) {
    if (crack(x, y) != 0) return kFlame[1 + band(heat(x, y), {15, 40, 70, 90})];
    return kCrust[1 + relief(crack, x, y) + band(heat(x, y), {70})];
  });
}

Image fire() {
  return sprite(R"(
    ........1.......
    .......11.......
    ..1....21....1..
    ......122.......
    ......2321......
    ...1..23321..1..
    ..11.123432..21.
    ..21.234432.121.
    .122.2345431232.
    .23212455432332.
    1233234555434321
    1344345665444431
    2345455666545432
    2345566666655432
    1345666666665431
    .23456666665432.)",
                kFlame);
}

}  // namespace softvox::art
