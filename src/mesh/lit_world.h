#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "light/light_colours.h"
#include "light/world_light.h"
#include "mesh/block_forms.h"
#include "mesh/face_shadows.h"
#include "mesh/lit_surface_cache.h"
#include "mesh/unlit_face.h"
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

  /// Sets the surface of each of `faces`, from the description with the same index. Many threads may call this at once.
  void set_surfaces(std::span<const UnlitFace> faces, std::span<const LitFace> described);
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
  raster::LitSurface coloured(const LitFace& face) const;
  void light_surroundings(const Environment& environment, const BlockForms& forms);

  WorldLight light_;
  LightColours colours_;
  FaceShadows face_shadows_;
  /// Each new surface writes to this. It has cache lines of its own, since every face reads the members beside it.
  alignas(64) raster::LitSurfaces surfaces_;
  alignas(64) LitSurfaceCache cache_;
  /// How many surfaces the last renewal kept. It is unset during one, and the first meshing counts as one.
  std::optional<int> renewed_size_;
  std::map<Block, std::array<raster::Surface, 6>> outside_;
  std::vector<LightSum> dark_shares_;
};

}  // namespace softvox
