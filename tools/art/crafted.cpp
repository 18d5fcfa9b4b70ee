#include "palette.h"
#include "pattern.h"
#include "tiles.h"

namespace softvox::art {

Image cloth(Color dye) {
  constexpr Color kShade = rgb(0x1c1238);
  constexpr Color kSheen = rgb(0xfff6dc);
  const std::array tones = {mix(dye, kShade, 11), mix(dye, kShade, 5), dye, mix(dye, kSheen, 7)};
  const Grid<char> knit = read_picture("3213 2332 1221 2102");
  return paint([&](int x, int y) { return tones.at(static_cast<std::size_t>(knit(x, y) - '0')); });
}

Image metal(const Ramp& ramp, Face face) {
  const int base = face == Face::kBottom ? 2 : 3;
  Image tile = paint([&](int x, int y) {
    if (inset(x, y) == 0) return ramp[base + 2 * facing(x, y)];
    if (face == Face::kTop && inset(x, y) == 4) return ramp[base - facing(x, y)];
    const int gleam = band(x + y, {8, 9, 12, 13, 14, 15, 23});
    constexpr std::array kGleam = {0, 1, 2, 1, 0, 1, 0, -1};
    return ramp[base + kGleam.at(static_cast<std::size_t>(gleam))];
  });
  sprinkle(tile, {{2, 2}, {12, 2}, {2, 12}, {12, 12}}, {sprite("64 21", ramp)});
  return tile;
}

Image tnt(Face face) {
  constexpr Ramp kCharge{0x6e1c2b, 0xa92a31, 0xcf3d35, 0xe85f45, 0x2c2430, 0x4c4250, 0xe0a32e, 0xf8cf4d, 0xfaf0da};
  const Image stick = sprite(face == Face::kSide ? "2321" : "1321 3222 2221 0110", kCharge);
  Image tile = paint([&](int x, int y) { return stick(x, y); });
  if (face == Face::kTop) stamp(tile, sprite("....87 ...5.6 .455.. 4554.. 4444.. .44...", kCharge), 6, 4);
  if (face != Face::kSide) return tile;
  stamp(tile,
        sprite(R"(
    5555555555555555
    4444444444444444
    0110011771100110
    ......7447......
    .....774476.....
    ....77744776....
    ...7777777776...
    ..777774477766..
    ..666666666666..
    ..000000000000..
    5555555555555555
    4444444444444444)",
               kCharge),
        0, 2);
  return tile;
}

Image glass() {
  constexpr Ramp kPane{0x86b4cb, 0xb5dbe6, 0xe6f7f8};
  Image tile = paint([&](int x, int y) { return inset(x, y) == 0 ? kPane[1 + facing(x, y)] : Color{}; });
  stamp(tile, sprite("...2. ..2.. .2..1 2..1. ..1..", kPane), 2, 2);
  stamp(tile, sprite(".1 1.", kPane), 12, 12);
  return tile;
}

Image sponge() {
  constexpr Ramp kFoam{0xa67a26, 0xc49a2f, 0xdfbb3e, 0xe9c94a, 0xf5de70};
  const Grid<int> foam = mottle(91, 2, 2);
  Image tile = paint([&](int x, int y) { return kFoam[2 + band(foam(x, y), {35})]; });
  sprinkle(tile, scatter(10, 16), {sprite("00. 014 .4.", kFoam), sprite("1 4", kFoam), sprite("01 44", kFoam)});
  return tile;
}

Image rope() {
  const Image twist = sprite("5642 6425 4256 2564", kTimber);
  return paint([&](int x, int y) { return x >= 6 && x < 10 ? twist(x - 6, y) : Color{}; });
}

Image unknown_block() {
  constexpr Ramp kSlate{0x77757f, 0x85838b, 0x929097, 0x9e9ca1, 0xb4b1b2};
  Image tile = paint([&](int x, int y) { return kSlate[inset(x, y) == 0 ? 2 + 2 * facing(x, y) : 2]; });
  stamp(tile, sprite(".4444.. 441144. .11.441 ...4411 ..4411. ...11.. ..44... ..441.. ...11..", kSlate), 5, 4);
  return tile;
}

}  // namespace softvox::art
