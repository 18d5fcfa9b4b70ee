#include <cstdlib>

#include "palette.h"
#include "pattern.h"
#include "tiles.h"

namespace softvox::art {
namespace {

/// Marks a joint in a plan of stones; any other value is the tone of the stone at that pixel.
constexpr int kJoint = -1;

/// Lights each stone of a plan along its rim, and roughens its face.
Image lay_stones(const Grid<int>& plan, const Ramp& ramp, Color mortar, int seed) {
  const Grid<int> wear = mottle(seed, 2, 2);
  return paint([&](int x, int y) {
    if (plan(x, y) == kJoint) return mortar;
    const int light = relief(plan, x, y);
    return ramp[plan(x, y) + (light != 0 ? light : band(wear(x, y), {14, 88}) - 1)];
  });
}

/// A plan of courses `height` pixels high, each moved by half a stone. Stones take `tone` or the next one up.
Grid<int> running_bond(int length, int height, int tone) {
  return paint([&](int x, int y) {
    const int course = y / height;
    const int along = wrap(x + length / 4 + course * length / 2, kTile);
    if (y % height == height - 1 || along % length == length - 1) return kJoint;
    return tone + roll(5, course * kTile + along / length, 2);
  });
}

/// Smooth stone with a bevelled edge, as panels `height` pixels high.
Image dressed_stone(const Ramp& ramp, int height) {
  const Grid<int> wear = mottle(71, 3, 2);
  return paint([&](int x, int y) {
    const int row = y % height;
    if (row == height - 1 || x == kTile - 1) return ramp[0];
    if (row == 0 || x == 0) return ramp[5];
    if (row == height - 2 || x == kTile - 2) return ramp[2];
    return ramp[3 + band(wear(x, y), {70})];
  });
}

constexpr Ramp kMarble{0xa9a29f, 0xbfb8b1, 0xd3ccc1, 0xe3dccf, 0xe9e3d7, 0xf7f3e8};

}  // namespace

Image cobblestone() {
  const Grid<char> tones = read_picture(R"(
    .5555..44444..3.
    555555.444444...
    555555.444444.55
    555555..4444..55
    .5555.33....4..5
    .....3333.4444..
    444..3333.44444.
    4444..33..44444.
    44444....5.444..
    44444.5555.....4
    .444.555555.333.
    .....555555.3333
    3.44..5555..3333
    .4444......4.33.
    ..44..4444.44...
    3....444444...33)");
  return lay_stones(paint([&](int x, int y) { return tones(x, y) == '.' ? kJoint : tones(x, y) - '0'; }), kStone,
                    kStone[1], 72);
}

Image mossy_cobblestone() {
  constexpr Ramp kMoss{0x466841, 0x5c8445, 0x70984c, 0x88aa58};
  const Grid<int> damp = mottle(76, 4, 4);
  const Image bare = cobblestone();
  // Moss takes to the joints first, and spreads from there over the stones.
  return paint([&](int x, int y) {
    if (bare(x, y) == kStone[1]) return damp(x, y) < 35 ? bare(x, y) : kMoss[band(damp(x, y), {80})];
    return damp(x, y) < 66 ? bare(x, y) : kMoss[1 + band(damp(x, y), {74, 90})];
  });
}

Image brick() { return lay_stones(running_bond(8, 4, 1), {0x963f35, 0xa94c39, 0xb85a3f, 0xc86e4a}, rgb(0xbd9c84), 73); }

Image stone_brick() { return lay_stones(running_bond(16, 8, 4), kStone, kStone[1], 74); }

Image slab(Face face) {
  return dressed_stone({0x77757d, 0x8a888d, 0x9b9899, 0xa8a4a2, 0xaeaaa7, 0xc4bfb7},
                       face == Face::kSide ? kTile / 2 : kTile);
}

Image sandstone(Face face) {
  if (face == Face::kTop) return dressed_stone({0xcfae73, 0xd7b97c, 0xdfc385, 0xe4c98b, 0xe9d094, 0xf3dfa9}, kTile);
  if (face == Face::kBottom) return lay_stones(running_bond(8, 8, 2), kSand, kSand[1], 75);
  return sprite(R"(
    5555555555555555
    4444344444434444
    3433333443333343
    1111211111112111
    2222222332222222
    3334433333344333
    3333332223333332
    2112221112221111
    4444554444444554
    3344433334433333
    3333333333332233
    2223322222221122
    1111111211113311
    3444333444333343
    2233222233222222
    1001111000111001)",
                kSand);
}

Image pillar(Face face) {
  if (face == Face::kSide) {
    const Image flute = sprite("5124", kMarble);
    Image tile = paint([&](int x, int y) { return flute(x, y); });
    for (int x = 0; x < kTile; ++x) tile(x, kTile - 1) = x % 4 == 1 ? kMarble[0] : kMarble[2];
    return tile;
  }
  Image tile = dressed_stone(kMarble, kTile);
  if (face == Face::kBottom) return tile;
  tile.each([&](int x, int y) {
    if (inset(x, y) == 3) tile(x, y) = kMarble[3 - 2 * facing(x, y)];
    if (inset(x, y) == 6) tile(x, y) = kMarble[3 + 2 * facing(x, y)];
  });
  return tile;
}

Image ceramic_tile() {
  constexpr Ramp kGlaze{0x2c5f9c, 0x3f86b8, 0x7fbfd2, 0xe0a444};
  Image tile = dressed_stone({0xb3ab9f, 0xcdc6b8, 0xe0dacb, 0xf0ebdd, 0xf3efe3, 0xfffdf5}, kTile);
  tile.each([&](int x, int y) {
    // The motif is centred on the glazed part, which leaves out the grout in the last row and column.
    const int dx = std::abs(x - 7);
    const int dy = std::abs(y - 7);
    if (std::max(dx, dy) > 7) return;
    if (dx + dy == 6 || dx + dy >= 13) tile(x, y) = kGlaze[0];
    if (dx + dy == 5 || dx + dy == 12) tile(x, y) = kGlaze[2];
    if (dx + dy <= 3 && dx * dy == 0) tile(x, y) = kGlaze[1];
    if (dx + dy <= 1) tile(x, y) = kGlaze[3];
  });
  return tile;
}

}  // namespace softvox::art
