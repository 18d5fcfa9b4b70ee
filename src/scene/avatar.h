// Another player on a server, or anything else that a server shows as one.
#pragma once

#include <span>
#include <string_view>

#include "base/coloured_text.h"
#include "base/skin.h"
#include "base/vector.h"
#include "world/block_table.h"

namespace softvox {

enum class AvatarShape : std::uint8_t {
  humanoid,
  chibi,    ///< A body of half the size, under a head of full size.
  sitting,  ///< Its seat is where its feet would be.
  corpse,   ///< Its limbs are spread, and do not swing.
  holding,  ///< It has a block in its right hand.
  zombie,   ///< Its arms are stretched out, and it wears the pack's zombie in place of its own skin.
  head,
  block,  ///< It does not turn. With air as its block, only the name shows.
};

struct AvatarModel {
  AvatarShape shape = AvatarShape::humanoid;
  double scale = 1;
  Block block = Block::air;  ///< What it is, or what it holds.

  /// In blocks, up to the top of its head.
  double height(const BlockTable& kinds) const;

  bool operator==(const AvatarModel&) const = default;
};

/// The model for a name in a ChangeModel packet, such as "sit", "chibi|1.5", or the id or name of a block. Any text
/// gives a model: those for which softvox has no art get the nearest that it has.
AvatarModel avatar_model_named(std::string_view name, const BlockTable& kinds);

/// It owns nothing: the skin and the name must outlive the drawing.
struct AvatarFigure {
  Point feet{0};
  double yaw = 0;     ///< In degrees, as in Pose.
  double pitch = 0;   ///< Of the head, likewise.
  double walked = 0;  ///< How many blocks it has walked in all, which sets where its limbs are in their swing.
  double stride = 0;  ///< How far its limbs swing: 0 when it stands still, and 1 at a full walk.
  AvatarModel model{};
  const Skin* skin = nullptr;       ///< Without one, it wears the pack's player.
  std::span<const TextRun> name{};  ///< Without one, it has no name tag.
};

}  // namespace softvox
