#include "world/block_table.h"

#include <utility>

#include "base/error.h"

namespace softvox {
namespace {

constexpr Slot kUnknownSlot = 255;

BlockKind cube(std::string name, Slot slot) { return cube_kind(std::move(name), slot, slot, slot); }

BlockKind cross(std::string name, Slot slot) {
  BlockKind kind = cube(std::move(name), slot);
  kind.shape = Shape::cross;
  kind.draw = Draw::cut_out;
  kind.solid = kind.blocks_light = false;
  return kind;
}

BlockKind liquid(std::string name, Liquid which) {
  const bool is_lava = which == Liquid::lava;
  BlockKind kind = cube(std::move(name), is_lava ? 30 : 14);
  kind.liquid = which;
  kind.draw = is_lava ? Draw::opaque : Draw::translucent;
  kind.bright = is_lava;
  kind.solid = false;
  return kind;
}

BlockKind see_through(std::string name, Slot slot) {
  BlockKind kind = cube(std::move(name), slot);
  kind.draw = Draw::cut_out;
  kind.blocks_light = false;
  return kind;
}

BlockKind lowered(BlockKind kind, double height) {
  kind.box.high.y = height;
  return kind;
}

template <class Value>
BlockKind with(BlockKind kind, Value BlockKind::*property, Value value) {
  kind.*property = value;
  return kind;
}

std::vector<BlockKind> built_in_kinds() {
  BlockKind air;
  air.name = "air";
  return {
      air,
      cube("stone", 1),
      cube_kind("grass", 0, 3, 2),
      cube("dirt", 2),
      cube("cobblestone", 16),
      cube("planks", 4),  // 5
      cross("bush", 15),
      cube("bedrock", 17),
      liquid("water", Liquid::water),
      liquid("still water", Liquid::water),
      liquid("lava", Liquid::lava),  // 10
      liquid("still lava", Liquid::lava),
      cube("sand", 18),
      cube("gravel", 19),
      cube("gold ore", 32),
      cube("iron ore", 33),  // 15
      cube("coal ore", 34),
      cube_kind("log", 21, 20, 21),
      with(see_through("leaves", 22), &BlockKind::inner_faces, true),
      cube("sponge", 48),
      see_through("glass", 49),  // 20
      cube("red cloth", 64),
      cube("orange cloth", 65),
      cube("yellow cloth", 66),
      cube("lime cloth", 67),
      cube("green cloth", 68),  // 25
      cube("teal cloth", 69),
      cube("aqua cloth", 70),
      cube("cyan cloth", 71),
      cube("blue cloth", 72),
      cube("indigo cloth", 73),  // 30
      cube("violet cloth", 74),
      cube("magenta cloth", 75),
      cube("pink cloth", 76),
      cube("black cloth", 77),
      cube("grey cloth", 78),  // 35
      cube("white cloth", 79),
      cross("dandelion", 13),
      cross("rose", 12),
      cross("brown mushroom", 29),
      cross("red mushroom", 28),  // 40
      cube_kind("gold", 24, 40, 56),
      cube_kind("iron", 23, 39, 55),
      cube_kind("double slab", 6, 5, 6),
      lowered(cube_kind("slab", 6, 5, 6), 0.5),
      cube("brick", 7),  // 45
      cube_kind("TNT", 9, 8, 10),
      cube_kind("bookshelf", 4, 35, 4),
      cube("mossy cobblestone", 36),
      cube("obsidian", 37),
      lowered(cube("cobblestone slab", 16), 0.5),  // 50
      with(cross("rope", 11), &BlockKind::climbable, true),
      cube_kind("sandstone", 25, 41, 57),
      with(lowered(cube("snow", 50), 0.25), &BlockKind::solid, false),
      with(cross("fire", 38), &BlockKind::bright, true),
      cube("light pink cloth", 80),  // 55
      cube("forest green cloth", 81),
      cube("brown cloth", 82),
      cube("deep blue cloth", 83),
      cube("turquoise cloth", 84),
      with(with(cube("ice", 51), &BlockKind::draw, Draw::translucent), &BlockKind::slippery, true),  // 60
      cube("ceramic tile", 54),
      with(cube("magma", 86), &BlockKind::bright, true),
      cube_kind("pillar", 26, 42, 58),
      cube("crate", 53),
      cube("stone brick", 52),  // 65
  };
}

}  // namespace

BlockKind cube_kind(std::string name, Slot top, Slot side, Slot bottom) {
  BlockKind kind;
  kind.name = std::move(name);
  kind.shape = Shape::box;
  kind.slots = {side, side, bottom, top, side, side};
  kind.solid = kind.blocks_light = true;
  return kind;
}

BlockTable::BlockTable() : unknown_(cube("unknown", kUnknownSlot)), kinds_(built_in_kinds()) {}

void BlockTable::define(Block block, BlockKind kind) {
  invariant(block != Block::air, "air stays air");
  for (const Slot slot : kind.slots) invariant(slot < kSlotCount, "a block's textures are in the atlas");
  if (id_of(block) >= size()) kinds_.resize(id_of(block) + 1, unknown_);
  kinds_[id_of(block)] = std::move(kind);
}

}  // namespace softvox
