#pragma once

#include <memory>

#include "base/look.h"
#include "base/texture_pack.h"
#include "mesh/world_mesh.h"
#include "scene/block_atlas.h"
#include "scene/rim_gaps.h"

namespace softvox {

/// All that drawing one world needs and that lasts from frame to frame: its meshes and textures. Make a new one for
/// another world, pack, look or sun. Many threads may draw with it, while none updates it.
class Scenery {
 public:
  /// Meshes nothing yet.
  Scenery(const World& world, std::shared_ptr<const TexturePack> pack, Look look, Sun sun = kDefaultSun);

  /// These mesh the chunks that have changed, as WorldMesh describes.
  int update(const World& world) { return mesh_for(world).update(world); }
  int update_nearest(const World& world, const Point& eye, int most_chunks) {
    return mesh_for(world).update_nearest(world, eye, most_chunks);
  }

  /// Brings all but the meshes up to date with the world, and returns those for the caller to update.
  WorldMesh& mesh_for(const World& world);

  const TexturePack& pack() const { return *pack_; }
  Look look() const { return mesh_.look(); }
  const WorldMesh& mesh() const { return mesh_; }
  const raster::Atlas& atlas() const { return atlas_.atlas(); }
  /// As in BlockAtlas.
  void tile_swaps_at(double time, std::vector<raster::TileSwap>& swaps) const { atlas_.swaps_at(time, swaps); }
  const RimGaps& rim_gaps() const { return rim_gaps_; }
  /// Empty where no sky is drawn: in the classic look, and for a model.
  const Image& clouds() const { return clouds_; }

 private:
  void update_clouds(const Environment& environment);

  std::shared_ptr<const TexturePack> pack_;
  WorldMesh mesh_;
  BlockAtlas atlas_;
  RimGaps rim_gaps_;
  Image clouds_;
  std::optional<Pixel> cloud_colour_;  ///< What they were painted with.
};

}  // namespace softvox
