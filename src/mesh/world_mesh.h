#pragma once

#include <optional>
#include <vector>

#include "base/look.h"
#include "mesh/block_forms.h"
#include "softvox/raster/grid.h"
#include "world/world.h"

namespace softvox {

/// The meshes of one world's chunks, kept in step with their revisions. Every call takes that world, or a later state
/// of it; for another world, make another.
class WorldMesh {
 public:
  /// Meshes nothing yet.
  WorldMesh(const World& world, Look look);

  /// Remeshes every stale chunk, in parallel, and returns how many there were.
  int update(const World& world);

  /// The same for at most `most_chunks`, those nearest to `eye`.
  int update_nearest(const World& world, const Point& eye, int most_chunks);

  int stale_chunks(const World& world);

  Look look() const { return look_; }
  const BlockForms& forms() const { return forms_; }
  const raster::Grid& grid() const { return grid_; }

 private:
  void find_stale(const World& world);
  int remesh_last(const World& world, int count);

  Look look_;
  BlockForms forms_;
  raster::Grid grid_;
  std::optional<Revision> seen_;  ///< Every chunk that changed up to this revision is meshed, or is in `stale_`.
  std::vector<int> stale_;
  std::vector<bool> is_stale_;
  std::optional<ChunkPlace> sorted_from_;  ///< If set, the chunks nearest to this one are last in `stale_`.
};

}  // namespace softvox
