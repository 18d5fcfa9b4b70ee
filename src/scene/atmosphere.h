// Light, fog, sky and sea: all that a look adds around the blocks.
#pragma once

#include <optional>
#include <vector>

#include "game/game.h"
#include "scene/scenery.h"
#include "softvox/raster/frame.h"

namespace softvox {

/// Sets the frame's shading, lights, water, background and sky for its camera, and appends the sea's sheets.
/// `time` is in ticks. A `background` takes the place of the sky and the sea.
void set_atmosphere(raster::Frame& frame, std::vector<raster::Sheet>& sea, const Game& game, const Scenery& scenery,
                    double time, std::optional<Pixel> background);

}  // namespace softvox
