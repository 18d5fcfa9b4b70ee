// Keeps the meshes of a world's chunks up to date.
//
// A chunk is *stale* if its revision is later than the world's was when the chunk was last meshed, so an edit remeshes
// only the chunks that it touched. A chunk that was never meshed may instead be left *pending*: it then waits until a
// frame might have seen it, as raster::Grid::set_pending() describes.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/look.h"
#include "mesh/block_forms.h"
#include "mesh/lit_world.h"
#include "softvox/raster/grid.h"
#include "world/world.h"

namespace softvox {

/// Every call must be given the world that the mesh was made for, or a later state of it that has the same size. The
/// calls that mesh do so in parallel, and return how many chunks they dealt with.
class WorldMesh {
 public:
  /// Once the meshes take this much memory, update_nearest() leaves the rest of the world pending.
  static constexpr std::size_t kMostBytesAhead = std::size_t{192} << 20;

  /// Meshes nothing yet: every chunk starts out stale. In the lit look, it lights the whole world.
  WorldMesh(const World& world, Look look, Sun sun = kDefaultSun);

  /// Meshes every chunk that is stale or pending.
  int update(const World& world);

  /// Meshes at most `most_chunks` stale chunks, taking those nearest to `eye` first.
  int update_nearest(const World& world, const Point& eye, int most_chunks);

  /// Remeshes the stale chunks that were meshed before, and leaves the others pending.
  int update_on_sight(const World& world);

  /// Meshes at most `most_chunks` of the pending chunks that frames have wanted, those nearest to `eye` first.
  int mesh_wanted(const World& world, const Point& eye, int most_chunks);

  /// Meshes pending chunks whether or not they are wanted, those nearest to `eye` first, while there is room.
  int mesh_ahead(const World& world, const Point& eye);

  int stale_chunks(const World& world);
  int pending_chunks() const { return pending_chunks_; }
  bool has_room_ahead() const { return grid_.bytes() < kMostBytesAhead; }

  Look look() const { return look_; }
  const BlockForms& forms() const { return forms_; }
  const raster::Grid& grid() const { return grid_; }

  /// Null unless the look is lit.
  const LitWorld* lit() const { return lit_.get(); }

 private:
  enum class Faces : std::uint8_t { unknown, pending, known };

  void mark_stale(int index);
  void mark_pending_stale();
  void find_stale(const World& world);
  void set_faces(int index, Faces faces);
  int leave_unmeshed_pending(const World& world);
  int remesh_last(const World& world, int count);
  void mesh_chunks(const World& world, std::span<const int> indices);

  Look look_;
  BlockForms forms_;
  std::unique_ptr<LitWorld> lit_;
  raster::Grid grid_;
  std::optional<Revision> seen_;  ///< Every chunk that changed up to this revision is meshed, pending or in `stale_`.
  std::vector<int> stale_;
  std::vector<bool> is_stale_;
  std::vector<Faces> faces_;  ///< What the grid has of each chunk.
  int pending_chunks_ = 0;
  std::optional<ChunkPlace> sorted_from_;  ///< If set, the chunks nearest to this one are last in `stale_`.
};

}  // namespace softvox
