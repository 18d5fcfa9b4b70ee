#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "game/game.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Appends the faces that are turned to the eye, at most 18 a zombie, of all zombies that are not behind it. The quads
/// point into `pack`.
void add_zombies(std::vector<raster::Quad>& quads, const Game& game, const TexturePack& pack, const Pose& view,
                 double tick_fraction);

}  // namespace softvox
