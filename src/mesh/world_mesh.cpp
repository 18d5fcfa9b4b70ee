#include "mesh/world_mesh.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/parallel.h"
#include "mesh/chunk_mesher.h"

namespace softvox {
namespace {

static_assert(kChunkSide == raster::kChunkSide);

raster::Grid::Place grid_place(const ChunkPlace& place) { return {place.x, place.y, place.z}; }

/// Sorts chunks' indices so that those nearest to `home` come last.
void sort_towards(std::vector<int>& indices, const World& world, const ChunkPlace& home) {
  std::vector<std::pair<double, int>> by_distance;
  by_distance.reserve(indices.size());
  for (const int index : indices) {
    const Point apart(world.chunk_place(index) - home);
    by_distance.emplace_back(glm::dot(apart, apart), index);
  }
  std::sort(by_distance.rbegin(), by_distance.rend());
  std::transform(by_distance.begin(), by_distance.end(), indices.begin(), [](const auto& pair) { return pair.second; });
}

}  // namespace

WorldMesh::WorldMesh(const World& world, Look look, Sun sun)
    : look_(look),
      forms_(world.kinds()),
      lit_(look == Look::lit ? std::make_unique<LitWorld>(world, forms_, sun) : nullptr),
      grid_(grid_place(world.chunk_counts())),
      is_stale_(world.chunk_total()),
      faces_(world.chunk_total()) {}

int WorldMesh::update(const World& world) {
  mark_pending_stale();
  return remesh_last(world, stale_chunks(world));
}

int WorldMesh::update_nearest(const World& world, const Point& eye, int most_chunks) {
  constexpr int kChunksAtATime = 256;  // The memory is looked at after each such batch.
  const ChunkPlace home = chunk_of(cell_at(eye));
  if (stale_chunks(world) > std::min(most_chunks, kChunksAtATime) && std::exchange(sorted_from_, home) != home)
    sort_towards(stale_, world, home);
  int done = 0;
  while (done < most_chunks && !stale_.empty()) {
    const auto before = static_cast<int>(stale_.size());
    if (!has_room_ahead()) leave_unmeshed_pending(world);
    remesh_last(world, std::min({static_cast<int>(stale_.size()), most_chunks - done, kChunksAtATime}));
    done += before - static_cast<int>(stale_.size());
  }
  return done;
}

int WorldMesh::update_on_sight(const World& world) {
  stale_chunks(world);
  const int empty = leave_unmeshed_pending(world);
  return empty + remesh_last(world, static_cast<int>(stale_.size()));
}

int WorldMesh::mesh_wanted(const World& world, const Point& eye, int most_chunks) {
  stale_chunks(world);  // This brings the light up to date.
  std::vector<int> wanted;
  for (const auto& [x, y, z] : grid_.take_wanted()) wanted.push_back(world.chunk_index({x, y, z}));
  sort_towards(wanted, world, chunk_of(cell_at(eye)));
  const int count = std::min(static_cast<int>(wanted.size()), most_chunks);
  mesh_chunks(world, std::span(wanted).last(count));
  return count;
}

int WorldMesh::mesh_ahead(const World& world, const Point& eye) {
  mark_pending_stale();
  return update_nearest(world, eye, stale_chunks(world));
}

int WorldMesh::stale_chunks(const World& world) {
  if (seen_ != world.revision()) find_stale(world);
  return static_cast<int>(stale_.size());
}

void WorldMesh::mark_stale(int index) {
  if (is_stale_[index]) return;
  is_stale_[index] = true;
  stale_.push_back(index);
  sorted_from_.reset();
}

void WorldMesh::mark_pending_stale() {
  if (pending_chunks_ == 0) return;
  for (int index = 0; index < std::ssize(faces_); ++index)
    if (faces_[index] == Faces::pending) mark_stale(index);
}

void WorldMesh::find_stale(const World& world) {
  const bool renews = lit_ && lit_->needs_renewal();
  if (renews) lit_->start_renewal(world, forms_);
  for (int index = 0; index < world.chunk_total(); ++index)
    if (renews || !seen_ || world.chunk_revision(index) > *seen_) mark_stale(index);
  if (lit_)
    for (const int index : lit_->update(world, forms_)) mark_stale(index);
  seen_ = world.revision();
}

void WorldMesh::set_faces(int index, Faces faces) {
  pending_chunks_ += (faces == Faces::pending ? 1 : 0) - (faces_[index] == Faces::pending ? 1 : 0);
  faces_[index] = faces;
}

// Returns how many of those chunks are plainly empty, and so need not wait.
int WorldMesh::leave_unmeshed_pending(const World& world) {
  const auto is_solid = [&](Block block) {
    return forms_[block].shape == Shape::cross ||
           (forms_[block].shape == Shape::box && forms_[block].blend != raster::Blend::translucent);
  };
  int empty = 0;
  std::erase_if(stale_, [&](int index) {
    if (faces_[index] == Faces::known) return false;
    const ChunkPlace place = world.chunk_place(index);
    const bool is_empty = is_plainly_empty(world, forms_, place);
    if (is_empty)
      grid_.set(grid_place(place), {});
    else
      grid_.set_pending(grid_place(place), world.chunk(place).holds(is_solid));
    set_faces(index, is_empty ? Faces::known : Faces::pending);
    is_stale_[index] = false;
    empty += is_empty ? 1 : 0;
    return true;
  });
  return empty;
}

int WorldMesh::remesh_last(const World& world, int count) {
  count = std::max(count, 0);
  const std::span<const int> indices = std::span(stale_).last(count);
  mesh_chunks(world, indices);
  for (const int index : indices) is_stale_[index] = false;
  stale_.resize(stale_.size() - count);
  if (lit_ && stale_.empty()) lit_->finish_renewal();
  return count;
}

void WorldMesh::mesh_chunks(const World& world, std::span<const int> indices) {
  if (indices.empty()) return;
  constexpr int kFacesAtATime = 50'000;  // A thread hands over its chunks seldom, but never holds much memory.
  std::mutex grid_mutex;
  parallel_for_ranges(static_cast<int>(indices.size()), 1, [&](int begin, int end) {
    ChunkMesher mesher(forms_, look_, lit_.get());
    std::vector<std::pair<ChunkPlace, raster::Chunk>> meshed;
    for (int at = begin, faces = 0; at < end; ++at) {
      const ChunkPlace place = world.chunk_place(indices[at]);
      mesher.mesh(world, place);
      faces += meshed.emplace_back(place, raster::Chunk(mesher.faces(), mesher.crosses())).second.size();
      if (faces < kFacesAtATime && at < end - 1) continue;
      const std::scoped_lock lock(grid_mutex);
      for (auto& [where, chunk] : meshed) grid_.set(grid_place(where), std::move(chunk));
      meshed.clear();
      faces = 0;
    }
  });
  for (const int index : indices) set_faces(index, Faces::known);
}

}  // namespace softvox
