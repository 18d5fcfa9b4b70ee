#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "cave_culling.h"
#include "gl_objects.h"

namespace softvox::peer {

/// A world's chunks in one vertex buffer, and which of them the present frame shows.
class GlWorld {
 public:
  /// Holds nothing yet. The scenery must outlive it.
  GlWorld(const Scenery& scenery, bool culls_caves) : scenery_(scenery), culls_caves_(culls_caves) {}

  /// Meshes and uploads the chunks that have changed.
  void update(const World& world);

  /// Chooses the chunks to draw, and returns a depth that nothing of them is nearer than.
  float cull(const World& world, const Frustum& frustum);

  /// Draws those of their faces that can face the eye: translucent ones from back to front, and others front to back.
  void draw(Batch batch, const glm::vec3& eye) const;

 private:
  /// A chunk's part of the buffer.
  struct Slot {
    ChunkGeometry geometry{};
    std::size_t start = 0;
    std::size_t capacity = 0;
  };

  const Scenery& scenery_;
  bool culls_caves_;
  QuadBuffer buffer_;
  std::size_t used_ = 0;          ///< The end of the last slot.
  std::optional<Revision> seen_;  ///< That of the world in the buffer.
  std::vector<Slot> slots_;       ///< By the chunk's index, as are the next two.
  std::vector<Passages> passages_;
  std::vector<Sides> entered_;
  std::vector<std::pair<int, int>> in_view_;  ///< The distance and index of each chunk, nearest first.
};

}  // namespace softvox::peer
