#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

#include "light/light_colours.h"
#include "light/world_light.h"
#include "mesh/block_forms.h"
#include "mesh/face_shadows.h"
#include "mesh/lit_surface_cache.h"
#include "softvox/raster/lit_surfaces.h"

namespace softvox {

/// The sky's level in a cell that lies under the open sky, but also under foliage.
inline constexpr int kVeiledSkyLevel = 12;

/// All that the lit look keeps of a world beside its meshes, and that the threads which mesh it share.
class LitWorld {
 public:
  /// Lights the whole world.
  LitWorld(const World& world, const BlockForms& forms, Sun sun);

  /// As in WorldLight. It also takes in the world's own colours.
  std::vector<int> update(const World& world, const BlockForms& forms);

  const WorldLight& light() const { return light_; }
  const LightColours& colours() const { return colours_; }
  const FaceShadows& face_shadows() const { return face_shadows_; }
  const raster::LitSurfaces& surfaces() const { return surfaces_; }

  /// Many threads may call these at once.
  raster::Surface surface_of(const LitFace& face) {
    return cache_.surface_of(face, [&] { return add_surface(face); });
  }
  void prefetch(const LitFace& face) const { cache_.prefetch(face); }

  /// Edits leave surfaces in the table that no face has any more. When these may be many, the owner of the meshes
  /// should call start_renewal() and mesh every chunk again, at its own pace. It should call finish_renewal() whenever
  /// no chunk is left to mesh, which frees those surfaces if a renewal is under way.
  bool needs_renewal() const;
  void start_renewal(const World& world, const BlockForms& forms);
  void finish_renewal();

  /// The surface of a face of what surrounds the world, which lies under the open sky and in no shadow. `block` is the
  /// environment's edge block or its side block.
  raster::Surface outside(Block block, Face face) const { return outside_.at(block)[index_of(face)]; }

  /// What a block's cell gives to the corners that touch it, before any light is added.
  LightSum share_in_the_dark(Block block) const {
    return dark_shares_[std::min<std::size_t>(id_of(block), dark_shares_.size() - 1)];
  }

 private:
  [[gnu::noinline]] raster::Surface add_surface(const LitFace& face);
  void light_surroundings(const Environment& environment, const BlockForms& forms);

  WorldLight light_;
  LightColours colours_;
  FaceShadows face_shadows_;
  raster::LitSurfaces surfaces_;
  LitSurfaceCache cache_;
  /// How many surfaces the last renewal kept. It is unset during one, and the first meshing counts as one.
  std::optional<int> renewed_size_;
  std::map<Block, std::array<raster::Surface, 6>> outside_;
  std::vector<LightSum> dark_shares_;
};

}  // namespace softvox
