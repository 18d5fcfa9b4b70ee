// Turns the blocks of one chunk into faces and crosses for the rasterizer.
#pragma once

#include <vector>

#include "base/look.h"
#include "mesh/block_forms.h"
#include "mesh/face_merger.h"
#include "mesh/lit_world.h"
#include "mesh/neighbourhood.h"
#include "mesh/unlit_face.h"
#include "world/world.h"

namespace softvox {

/// Whether a chunk is all air, or is solid with solid chunks on every side, so that it needs no closer look.
bool is_plainly_empty(const World& world, const BlockForms& forms, const ChunkPlace& place);

/// Finds the faces of a chunk that its neighbours do not hide. It holds working memory, so each thread needs its own.
class ChunkMesher {
 public:
  /// `forms` must outlive the mesher, and so must `lit`, which the lit look needs.
  ChunkMesher(const BlockForms& forms, Look look, LitWorld* lit = nullptr) : forms_(forms), look_(look), lit_(lit) {}

  /// Replaces faces() and crosses() by those of the chunk at `place`.
  void mesh(const World& world, const ChunkPlace& place);

  const std::vector<raster::Face>& faces() const { return faces_; }
  const std::vector<raster::Cross>& crosses() const { return crosses_; }

 private:
  template <class Light>
  void add_all(const Neighbourhood& around, const Light& light);
  template <Face face, class Light>
  void add_faces(const Neighbourhood& around, const Light& light);
  /// Adds one face of a block that is not an opaque cube, unless it is hidden.
  template <class Light>
  void add_shaped_face(const Neighbourhood& around, const Light& light, const Cell& cell, Face face);
  void add_to_merger(const BlockForm& form, const Cell& cell, int axis, const FacePattern& pattern);

  const BlockForms& forms_;
  Look look_;
  LitWorld* lit_;
  FaceMerger merger_;
  std::array<UnlitFace, kCellsPerChunk> unlit_;  ///< The faces in the merger.
  int unlit_count_ = 0;
  std::vector<raster::Face> faces_;
  std::vector<raster::Cross> crosses_;
};

}  // namespace softvox
