#pragma once

#include <vector>

#include "base/texture_pack.h"
#include "scene/view_wedge.h"
#include "softvox/raster/quad.h"

namespace softvox {

/// Holds working memory, so each thread that draws needs its own.
class DebrisModels {
 public:
  /// Appends a square, parallel to the screen, for each piece of debris that may be within `wedge`. The quads point
  /// into `pack`.
  void add(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack, const ViewWedge& wedge);

 private:
  std::vector<const Debris*> in_view_;
};

}  // namespace softvox
