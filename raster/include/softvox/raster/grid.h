// A large, still scene, made of chunks.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "softvox/raster/chunk.h"

namespace softvox::raster {

struct Node;

/// A box of chunks from the origin up, under a tree of bounding boxes, so that what is hidden costs next to nothing.
/// Many threads may draw one grid, while none changes it.
class Grid {
 public:
  /// A chunk's position, or a number of chunks, along x, y and z.
  using Place = std::array<int, 3>;

  static constexpr int kMaxSide = 1024;

  /// All chunks are empty. Throws std::invalid_argument unless each count is from 1 to kMaxSide.
  explicit Grid(const Place& counts);
  Grid(Grid&&) noexcept;
  Grid& operator=(Grid&&) noexcept;
  ~Grid();

  /// Replaces a chunk. Large chunks that are equal are stored once. Throws std::invalid_argument if there is no such
  /// place.
  void set(const Place& place, Chunk chunk);

  /// Replaces a chunk by one whose faces are not known yet, so that a caller need only make the chunks that are seen.
  /// It draws and hides nothing, and a frame that might have seen it counts it in Counters::pending_chunks. Pass false
  /// for `may_be_solid` if all of its faces will be translucent, since those cannot be seen behind many others.
  void set_pending(const Place& place, bool may_be_solid = true);

  /// The pending chunks that frames might have seen since the last call.
  std::vector<Place> take_wanted();

  /// The memory that the faces and crosses take, if equal chunks are each counted.
  std::size_t bytes() const { return bytes_; }

  /// The number of faces and crosses in all chunks.
  std::int64_t size() const { return size_; }

 private:
  friend class Renderer;

  int add_node(const Place& first, int child_side);
  Chunk& chunk_at(const Place& place);

  void share_words(Chunk& chunk);

  /// Updates the boxes on the path from a node to a chunk, and returns the node that holds the chunk itself. It is
  /// faster if the chunk `is_new`, so that no box can shrink.
  Node& place_in(int node_index, const Place& place, const Chunk& chunk, bool is_new);

  Place counts_;
  std::vector<Chunk> chunks_;
  std::vector<Node> nodes_;                                                         ///< The first is the root.
  std::unordered_map<std::size_t, std::weak_ptr<const Chunk::Words>> large_words_;  ///< By their hashes.
  std::int64_t size_ = 0;
  std::size_t bytes_ = 0;
  int largest_chunk_ = 0;
  int highest_tile_ = 0;
  int highest_cross_tile_ = 0;  ///< In Shading::lit only crosses name their tiles themselves.
  bool has_glow_ = false;
};

}  // namespace softvox::raster
