// Block ids, and what a kind of block is like.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/box.h"
#include "base/face.h"
#include "base/image.h"

namespace softvox {

/// Any 16-bit value is an id. Those that code speaks of have names; the world's BlockTable describes them all.
enum class Block : std::uint16_t {
  air = 0,
  stone = 1,
  grass = 2,
  dirt = 3,
  cobblestone = 4,
  planks = 5,
  bush = 6,
  bedrock = 7,
  water = 8,
  still_water = 9,
  lava = 10,
  still_lava = 11,
  sand = 12,
  gravel = 13,
  gold_ore = 14,
  iron_ore = 15,
  coal_ore = 16,
  log = 17,
  leaves = 18,
  sponge = 19,
  glass = 20,
  dandelion = 37,
  rose = 38,
  brown_mushroom = 39,
  red_mushroom = 40,
  slab = 44,
  brick = 45,
  rope = 51,
  snow = 53,
  fire = 54,
  ice = 60,
  last_built_in = 65,
};

constexpr int id_of(Block block) { return static_cast<int>(block); }

enum class Shape : std::uint8_t {
  empty,  ///< Nothing is drawn, and rays pass through.
  box,    ///< The six faces of BlockKind::box.
  cross,  ///< Two diagonal quads, textured like the +x face.
};

enum class Draw : std::uint8_t {
  opaque,
  cut_out,      ///< Texels with alpha under one half are holes.
  translucent,  ///< Blended by the texels' alpha.
};

enum class Liquid : std::uint8_t { none, water, lava };

/// How far a liquid's surface is below the top of its cell, unless the same liquid is above.
inline constexpr double kLiquidDrop = 0.1;

/// How bright a face is in the classic look, and in the HUD.
constexpr float face_shade(Face face) { return axis_of(face) == 1 ? 1.0F : axis_of(face) == 2 ? 0.8F : 0.6F; }

/// A tile of the texture pack, below kSlotCount.
using Slot = std::uint16_t;
inline constexpr int kSlotCount = 512;

/// The defaults describe nothing at all: a block that declares neither solidity nor light blocking has neither.
struct BlockKind {
  std::string name;
  Shape shape = Shape::empty;
  Draw draw = Draw::opaque;
  Box box{Point(0), Point(1)};  ///< What is drawn and collided with: within the unit cube, in sixteenths of a block.
  std::array<Slot, 6> slots{};  ///< By index_of(Face).
  std::optional<Pixel> colour;  ///< If set, every face has this plain colour in place of its texture.
  Liquid liquid = Liquid::none;
  bool solid = false;
  bool blocks_light = false;
  bool bright = false;       ///< Drawn at full brightness, whatever the light and the face.
  bool inner_faces = false;  ///< Faces between two such blocks are drawn, as in leaves and unlike glass.
  bool climbable = false;
  bool slippery = false;

  Slot slot(Face face) const { return slots[index_of(face)]; }

  /// Lets light through, but casts a soft shade in the smooth look.
  bool is_foliage() const { return shape == Shape::box && inner_faces && !bright; }

  /// Whether it hides everything behind its cell.
  bool is_opaque_cube() const {
    return shape == Shape::box && draw == Draw::opaque && liquid == Liquid::none && box == Box{Point(0), Point(1)};
  }

  bool operator==(const BlockKind&) const = default;
};

/// A solid, opaque cube that blocks light.
BlockKind cube_kind(std::string name, Slot top, Slot side, Slot bottom);

}  // namespace softvox
