#include "gl_world.h"

#include <algorithm>

#include "base/parallel.h"

namespace softvox::peer {
namespace {

bool can_face(const ChunkGeometry& chunk, Face face, const glm::vec3& eye) {
  const int axis = axis_of(face);
  return is_positive(face) ? eye[axis] > chunk.low[axis] : eye[axis] < chunk.high[axis];
}

}  // namespace

void GlWorld::update(const World& world) {
  if (seen_ == world.revision()) return;
  std::vector<int> changed;
  for (int index = 0; index < world.chunk_total(); ++index)
    if (!seen_ || world.chunk_revision(index) > *seen_) changed.push_back(index);
  slots_.resize(world.chunk_total());
  passages_.resize(world.chunk_total());
  std::vector<std::vector<Vertex>> vertices(changed.size());
  const BlockForms& forms = scenery_.mesh().forms();
  parallel_for_ranges(static_cast<int>(changed.size()), 1, [&](int begin, int end) {
    ChunkMesher mesher(forms, scenery_.look());
    for (int at = begin; at < end; ++at) {
      const ChunkPlace place = world.chunk_place(changed[at]);
      mesher.mesh(world, place);
      slots_[changed[at]].geometry = geometry_of(mesher, place, scenery_.look(), vertices[at]);
      if (culls_caves_) passages_[changed[at]] = passages_through(world, forms, place);
    }
  });

  // A chunk that outgrows its slot moves to the end, with room to grow again.
  for (const int index : changed) {
    Slot& slot = slots_[index];
    if (slot.geometry.quad_count() <= slot.capacity) continue;
    slot.capacity = std::size_t{slot.geometry.quad_count()} * (seen_ ? 2 : 1);
    slot.start = std::exchange(used_, used_ + slot.capacity);
  }
  constexpr std::size_t kRoomForEdits = 1 << 18;
  if (!seen_) buffer_.reset(used_ + kRoomForEdits);
  invariant(used_ <= buffer_.capacity(), "a scene's edits fit in the peer's buffer");
  for (std::size_t at = 0; at < changed.size(); ++at)
    if (!vertices[at].empty()) buffer_.write(slots_[changed[at]].start, vertices[at]);
  seen_ = world.revision();
}

float GlWorld::cull(const World& world, const Frustum& frustum) {
  const Cell eye_cell = cell_at(frustum.eye());
  const bool traces = culls_caves_ && !scenery_.mesh().forms()[world.at(eye_cell)].opaque_cube;
  if (traces) trace_passages(world, passages_, frustum, entered_);
  float nearest = raster::Camera::kMaxCoordinate;
  in_view_.clear();
  for (int index = 0; index < std::ssize(slots_); ++index) {
    if (traces && entered_[index] == 0) continue;
    const ChunkGeometry& chunk = slots_[index].geometry;
    if (chunk.quad_count() == 0 || !frustum.meets(chunk.low, chunk.high)) continue;
    const ChunkPlace apart = glm::abs(world.chunk_place(index) - chunk_of(eye_cell));
    in_view_.emplace_back(apart.x + apart.y + apart.z, index);
    nearest = std::min(nearest, frustum.least_depth(chunk.low, chunk.high));
  }
  std::sort(in_view_.begin(), in_view_.end());
  return nearest;
}

void GlWorld::draw(Batch batch, const glm::vec3& eye) const {
  buffer_.bind();
  for (std::size_t order = 0; order < in_view_.size(); ++order) {
    const Slot& slot = slots_[in_view_[batch == Batch::translucent ? in_view_.size() - 1 - order : order].second];
    const auto& first = slot.geometry.first[static_cast<int>(batch)];
    // Directions that lie side by side in the buffer share a call.
    std::uint32_t start = first.front();
    const auto draw_up_to = [&](std::uint32_t end) { QuadBuffer::draw(slot.start + start, slot.start + end); };
    for (const Face face : kFaces) {
      const int index = index_of(face);
      if (batch == Batch::crosses || first[index] == first[index + 1] || can_face(slot.geometry, face, eye)) continue;
      draw_up_to(first[index]);
      start = first[index + 1];
    }
    draw_up_to(first.back());
  }
}

}  // namespace softvox::peer
