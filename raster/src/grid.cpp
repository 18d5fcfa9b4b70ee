// Keeps a tree of bounding boxes over a grid's chunks. Replacing a chunk updates only the boxes on its path to the
// root.
#include "softvox/raster/grid.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <string_view>
#include <utility>

#include "chunk_layout.h"
#include "node.h"
#include "require.h"

namespace softvox::raster {
namespace {

// Bounds that any real box replaces, when boxes are united by taking minima and maxima.
constexpr float kNoLow = std::numeric_limits<float>::max();
constexpr float kNoHigh = 0;

/// The slot of the child that holds a chunk, in a node whose children have `side` chunks along each axis.
int slot_of_place(const Grid::Place& place, int side = 1) {
  const int shift = std::countr_zero(static_cast<unsigned>(side));
  const auto position = [&](int axis) { return place[axis] >> shift & (Node::kSide - 1); };
  return Node::slot(position(0), position(1), position(2));
}

void set_slot_bit(std::uint64_t& bits, int slot, bool value) {
  bits = (bits & ~(std::uint64_t{1} << slot)) | std::uint64_t{value} << slot;
}

}  // namespace

Grid::Grid(const Place& counts) : counts_(counts) {
  const auto [shortest, longest] = std::minmax({counts[0], counts[1], counts[2]});
  require(shortest >= 1 && longest <= kMaxSide, "a grid has 1 to 1024 chunks a side");
  chunks_.resize(static_cast<std::size_t>(counts[0]) * counts[1] * counts[2]);
  int child_side = 1;
  while (child_side * Node::kSide < longest) child_side *= Node::kSide;
  add_node({0, 0, 0}, child_side);
}

Grid::Grid(Grid&&) noexcept = default;
Grid& Grid::operator=(Grid&&) noexcept = default;
Grid::~Grid() = default;

int Grid::add_node(const Place& first, int child_side) {
  Node& node = nodes_.emplace_back();
  node.first_chunk = first;
  node.child_side = child_side;
  return static_cast<int>(nodes_.size()) - 1;
}

Chunk& Grid::chunk_at(const Place& place) {
  for (int axis = 0; axis < 3; ++axis)
    require(place[axis] >= 0 && place[axis] < counts_[axis], "the chunk is in the grid");
  return chunks_[(static_cast<std::size_t>(place[1]) * counts_[2] + place[2]) * counts_[0] + place[0]];
}

void Grid::set(const Place& place, Chunk chunk) {
  Chunk& stored = chunk_at(place);
  const bool is_new = !stored.has_box();
  if (is_new && !chunk.has_box()) return;
  share_words(chunk);
  size_ += chunk.size() - stored.size();
  bytes_ += chunk.bytes() - stored.bytes();
  largest_chunk_ = std::max(largest_chunk_, chunk.size());
  highest_tile_ = std::max(highest_tile_, chunk.highest_tile_);
  highest_cross_tile_ = std::max(highest_cross_tile_, chunk.highest_cross_tile_);
  has_glow_ |= chunk.has_glow_;
  stored = std::move(chunk);
  Node& node = place_in(0, place, stored, is_new);
  set_slot_bit(node.pending, slot_of_place(place), false);
  set_slot_bit(node.may_be_solid, slot_of_place(place),
               !stored.empty() && ((*stored.words_)[kRunMaskWord] & ~kTranslucentRuns) != 0);
}

// A small file can fill a world with a pattern in which every block shows all of its faces.
void Grid::share_words(Chunk& chunk) {
  constexpr std::size_t kLargeBytes = 32768;
  if (chunk.bytes() < kLargeBytes) return;
  const std::string_view bytes(reinterpret_cast<const char*>(chunk.words_->data()), chunk.bytes());
  std::weak_ptr<const Chunk::Words>& known = large_words_[std::hash<std::string_view>()(bytes)];
  if (auto words = known.lock(); words && *words == *chunk.words_)
    chunk.words_ = std::move(words);
  else
    known = chunk.words_;
}

void Grid::set_pending(const Place& place, bool may_be_solid) {
  set(place, {});
  Chunk& stored = chunk_at(place);
  stored.high_.fill(kChunkSide * kUnitsPerBlock);
  Node& node = place_in(0, place, stored, true);
  set_slot_bit(node.pending, slot_of_place(place), true);
  set_slot_bit(node.may_be_solid, slot_of_place(place), may_be_solid);
}

std::vector<Grid::Place> Grid::take_wanted() {
  std::vector<Place> places;
  for (Node& node : nodes_)
    for (std::uint64_t left = std::exchange(node.wanted, 0) & node.pending; left != 0; left &= left - 1) {
      Place& place = places.emplace_back(node.first_chunk);
      for (int axis = 0; axis < 3; ++axis) place[axis] += Node::position(std::countr_zero(left), axis);
    }
  return places;
}

Node& Grid::place_in(int node_index, const Place& place, const Chunk& chunk, bool is_new) {
  const int side = nodes_[node_index].child_side;
  const int slot = slot_of_place(place, side);
  std::array<float, 3> low{kNoLow, kNoLow, kNoLow};
  std::array<float, 3> high{kNoHigh, kNoHigh, kNoHigh};
  bool occupied = chunk.has_box();
  Node* leaf = &nodes_[node_index];
  for (int axis = 0; axis < 3 && occupied; ++axis) {
    const auto corner = static_cast<float>(place[axis] * kChunkSide);
    low[axis] = corner + static_cast<float>(chunk.low_[axis]) / kUnitsPerBlock;
    high[axis] = corner + static_cast<float>(chunk.high_[axis]) / kUnitsPerBlock;
  }
  const auto include = [&](const Node& node, std::uint64_t slots) {
    for (; slots != 0; slots &= slots - 1)
      for (int axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], node.low[axis][std::countr_zero(slots)]);
        high[axis] = std::max(high[axis], node.high[axis][std::countr_zero(slots)]);
      }
  };
  if (side == 1) {
    nodes_[node_index].chunks[slot] = chunk.empty() ? nullptr : chunk.words_->data();
  } else {
    if (nodes_[node_index].nodes[slot] == 0) {
      const int added =
          add_node({place[0] / side * side, place[1] / side * side, place[2] / side * side}, side / Node::kSide);
      nodes_[node_index].nodes[slot] = added;
    }
    const int child_index = nodes_[node_index].nodes[slot];
    leaf = &place_in(child_index, place, chunk, is_new);
    const Node& child = nodes_[child_index];
    occupied = child.occupied != 0;
    if (is_new)
      include(nodes_[node_index], nodes_[node_index].occupied & std::uint64_t{1} << slot);
    else
      include(child, child.occupied);
  }
  Node& node = nodes_[node_index];
  set_slot_bit(node.occupied, slot, occupied);
  for (int axis = 0; axis < 3; ++axis) {
    // The kernel projects empty slots along with the others, so their coordinates must not overflow.
    node.low[axis][slot] = occupied ? low[axis] : 0;
    node.high[axis][slot] = high[axis];
  }
  return *leaf;
}

}  // namespace softvox::raster
