#include "light/light_kinds.h"

#include <cmath>

namespace softvox {
namespace {

/// A half of a cell casts a shade if the block's box covers at least half of its floor and most of its height. So
/// slabs and stairs do, and snow, posts and panes do not.
Shade shade_of_half(const BlockKind& kind, int half) {
  if (kind.shape != Shape::box || kind.draw == Draw::translucent) return Shade::none;
  const Point size = kind.box.high - kind.box.low;
  const double height = std::min(kind.box.high.y, 0.5 * (half + 1)) - std::max(kind.box.low.y, 0.5 * half);
  if (size.x * size.z < 0.5 || height <= 0.25) return Shade::none;
  if (kind.draw == Draw::opaque) return kind.blocks_light ? Shade::full : Shade::none;
  return kind.blocks_light || kind.is_foliage() ? Shade::dappled : Shade::none;
}

/// A weaker colour starts at a lower level, and so fades sooner: a flame's light is yellow nearby and red further off.
/// Brightness goes with the square of a level, so a square root would give the glow's own colour at the block itself. A
/// little more than that gives it a few steps away.
LightLevels levels_of(const Glow& glow) {
  const auto level = [&](int channel) {
    const double root = std::sqrt(channel / 255.0);
    return static_cast<int>(std::lround(glow.level * (root + std::sqrt(root)) / 2));
  };
  return {0, level(red_of(glow.colour)), level(green_of(glow.colour)), level(blue_of(glow.colour))};
}

}  // namespace

LightKinds::LightKinds(const BlockTable& kinds) : last_(std::min<int>(kinds.size(), UINT16_MAX)) {
  for (int id = 0; id <= last_; ++id) {
    const BlockKind& kind = kinds[static_cast<Block>(id)];
    const std::array shade{shade_of_half(kind, 0), shade_of_half(kind, 1)};
    const auto mask = [&](int half, Shade least) { return static_cast<std::int16_t>(shade[half] >= least ? -1 : 0); };
    kinds_.push_back({levels_of(kind.glow),
                      shade,
                      shade[0] == Shade::full || shade[1] == Shade::full,
                      {mask(0, Shade::full), mask(0, Shade::dappled), mask(1, Shade::full), mask(1, Shade::dappled)}});
  }
  // Among the built-in blocks, lava has low ids and all else that glows has high ones, with the common ground between.
  int widest_gap = 0;
  int previous = -1;
  std::array<int, 4> bounds{};  // The first id that emits, those on both sides of the widest gap, and the last.
  for (int id = 0; id <= last_; ++id) {
    if (kinds_[id].emitted.is_dark()) continue;
    if (previous < 0) bounds.fill(previous = id);
    if (id - previous > widest_gap) {
      widest_gap = id - previous;
      bounds[1] = previous;
      bounds[2] = id;
    }
    bounds[3] = previous = id;
  }
  for (std::size_t range = 0; range < emitters_.size(); ++range)
    emitters_[range] = {static_cast<Block>(bounds[2 * range]), static_cast<Block>(bounds[2 * range + 1])};
}

}  // namespace softvox
