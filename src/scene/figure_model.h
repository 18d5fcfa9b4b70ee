#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "scene/view_wedge.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Holds working memory, so each thread that draws needs its own.
class FigureModels {
 public:
  /// Replaces `quads` by 18 for each figure that may be within `wedge`: the faces that are turned to the eye, and empty
  /// ones for the rest. The quads of the avatars follow. They point into `pack` and the skins.
  void build(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack, const ViewWedge& wedge);

 private:
  std::vector<std::uint64_t> order_;  ///< Sort keys: a figure's rank in the high half, and its index in the low.
};

}  // namespace softvox
