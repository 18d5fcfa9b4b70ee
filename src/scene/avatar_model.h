#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "scene/view_wedge.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Appends the quads of those of the view's avatars that may be seen. They point into `pack` and the skins.
void add_avatars(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack,
                 const ViewWedge& wedge);

}  // namespace softvox
