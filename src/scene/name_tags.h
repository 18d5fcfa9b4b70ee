#pragma once

#include "hud/canvas.h"
#include "scene/world_view.h"

namespace softvox {

/// Draws the name of each avatar over its head. The canvas covers the picture of `view`, whose field of view is `fov`.
///
/// The tags are part of the HUD, so they keep their size and colour at any distance, in any light and in fog. An
/// avatar that is far away or behind opaque blocks has none. Tags that would overlap are stacked.
void draw_name_tags(hud::Canvas& canvas, const WorldView& view, double fov);

}  // namespace softvox
