#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "game/game.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Appends a wireframe around the view's target and, in place mode where placing is allowed, the selected block's
/// ghost. `pixel_size` is how many blocks one pixel spans at a depth of 1. The quads point into `pack`.
void add_highlight(std::vector<raster::Quad>& quads, const Game& game, const TexturePack& pack, const Pose& view,
                   double tick_fraction, double pixel_size);

}  // namespace softvox
