// Worlds that tests build.
#pragma once

#include "base/random.h"
#include "support/arena.h"

namespace softvox::test {

inline Cell random_cell(Random& random, const WorldSize& size) {
  Cell cell;
  for (int axis = 0; axis < 3; ++axis) cell[axis] = random.below(size[axis]);
  return cell;
}

/// The built-in kinds, then boxes of odd shapes in each way of drawing, a flat panel and a plain colour.
inline BlockTable kinds_of_every_shape() {
  BlockTable kinds;
  const auto add = [&](Slot slot, Draw draw, const Point& low, const Point& high) {
    BlockKind kind = cube_kind("custom", slot, static_cast<Slot>(slot + 1), slot);
    kind.draw = draw;
    kind.box = {low / 16.0, high / 16.0};
    kinds.define(static_cast<Block>(kinds.size()), kind);
  };
  add(4, Draw::opaque, {4, 0, 4}, {12, 16, 12});
  add(7, Draw::opaque, {0, 8, 0}, {16, 16, 16});
  add(48, Draw::cut_out, {0, 0, 7}, {16, 16, 9});
  add(14, Draw::translucent, {0, 3, 2}, {16, 13, 16});
  add(35, Draw::opaque, {8, 0, 0}, {8, 16, 16});
  BlockKind plain = cube_kind("plain", 0, 0, 0);
  plain.colour = make_pixel(200, 40, 120);
  kinds.define(static_cast<Block>(kinds.size()), plain);
  return kinds;
}

/// Slabs and single blocks of every kind, and of one that is not defined, with about as much air.
inline World random_world(Random& random, const WorldSize& size) {
  World world(size, kinds_of_every_shape());
  constexpr std::array kCommon{Block::air,    Block::air,   Block::air,  Block::water, Block::still_water, Block::lava,
                               Block::leaves, Block::glass, Block::slab, Block::grass, Block::ice,         Block::rose};
  const auto any_block = [&] {
    if (random.below(2) == 0) return kCommon[random.below(kCommon.size())];
    const int kinds = world.kinds().size();
    return static_cast<Block>(random.below(3) == 0 ? random.between(66, kinds) : random.below(kinds));
  };
  for (std::int64_t count = cell_count(size) / 250 + 1; count > 0; --count) {
    const Cell first = random_cell(random, size);
    const Cell last = first + random_cell(random, {9, 4, 9});
    fill(world, first, last, any_block());
  }
  for (std::int64_t count = cell_count(size) / 14 + 1; count > 0; --count) {
    const Cell cell = random_cell(random, size);
    world.set(cell, any_block());
  }
  return world;
}

}  // namespace softvox::test
