#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "game/game.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Appends a square, parallel to the screen, for each particle. The quads point into `pack`.
void add_particles(std::vector<raster::Quad>& quads, const Game& game, const TexturePack& pack, const Pose& view,
                   double tick_fraction);

}  // namespace softvox
