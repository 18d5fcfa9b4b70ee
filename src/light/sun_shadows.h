#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/look.h"
#include "light/chunk_set.h"
#include "light/skyline.h"
#include "softvox/raster/shadow_map.h"

namespace softvox {

/// The step from a cell to the next one towards the sun.
constexpr Cell step_towards(Sun sun) {
  return {sun == Sun::ne || sun == Sun::se ? 1 : -1, 1, sun == Sun::se || sun == Sun::sw ? 1 : -1};
}

/// Keeps the highest shadow caster of each of a world's diagonals. raster::ShadowMap explains them.
class SunShadows {
 public:
  SunShadows(const World& world, const LightKinds& kinds, const ColumnHeights& shade_tops, Sun sun);
  SunShadows(const SunShadows&) = delete;
  SunShadows& operator=(const SunShadows&) = delete;

  /// Takes in that the shade of `cells` has changed, and adds the chunks whose faces' shadows may have.
  void update(const World& world, const LightKinds& kinds, std::span<const Cell> cells, ChunkSet& changed);

  Sun sun() const { return sun_; }
  const raster::ShadowMap& map() const { return map_; }

  /// Where the map has the lower half of a cell that is within three cells of the world.
  int index_of(const Cell& cell) const { return index_of_mirrored(cell ^ mirror_); }

  std::span<const std::uint32_t> entries() const { return tops_; }

  /// Starts to fetch the entries that the faces of some cells will read.
  void prefetch(const CellBox& cells) const;

 private:
  int index_of_mirrored(const Cell& cell) const {
    return map_.origin + cell.x * map_.strides[0] + cell.y * map_.strides[1] + cell.z * map_.strides[2];
  }

  void lay_out(const WorldSize& size);
  void find_casters(const World& world, const LightKinds& kinds, const ColumnHeights& shade_tops, int first_plane,
                    int end_plane);
  void add_caster(int index, int y, const LightKind& kind);
  void rescan_diagonal(const World& world, const LightKinds& kinds, const Cell& cell, ChunkSet& changed);

  Sun sun_;
  Cell mirror_;  ///< All bits on the axes that the map mirrors, so that XOR takes a cell into the map and back.
  raster::ShadowMap map_;
  std::vector<std::uint32_t> tops_;
};

}  // namespace softvox
