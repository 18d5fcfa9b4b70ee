#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/vector.h"
#include "world/block_table.h"
#include "world/cell_box.h"
#include "world/chunk.h"
#include "world/environment.h"
#include "world/paged_array.h"

namespace softvox {

/// Blocks along x, y and z.
using WorldSize = glm::ivec3;

inline constexpr int kMaxWorldSide = 8192;
inline constexpr std::int64_t kMaxWorldCells = std::int64_t{1} << 30;
inline constexpr WorldSize kDefaultWorldSize{256, 64, 256};

inline std::int64_t cell_count(const WorldSize& size) { return std::int64_t{size.x} * size.y * size.z; }

inline bool is_valid_world_size(const WorldSize& size) {
  return glm::clamp(size, 1, kMaxWorldSide) == size && cell_count(size) <= kMaxWorldCells;
}

/// How many chunks a world of that size has along each axis.
inline ChunkPlace chunk_counts_of(const WorldSize& size) { return chunk_of(size - 1) + 1; }

/// Throws an Error that names the limit, unless the size is valid.
void check_world_size(const WorldSize& size);

/// Identifies a state of a chunk, or of a world: see World::revision().
using Revision = std::uint64_t;

/// A block that is to be put into a cell.
struct BlockChange {
  Cell cell;
  Block block;

  bool operator==(const BlockChange&) const = default;
};

/// How far down a column the sun reaches. Each is 0 where there is no such block.
struct ColumnLight {
  std::int16_t blocker = 0;  ///< The y of its highest light blocker.
  std::int16_t canopy = 0;   ///< The y of its highest light blocker or foliage.
};

/// A box of blocks, with its sunlight. Outside is lit air.
///
/// A copy is cheap, since chunks and sunlight are shared until they change. It may be read on another thread while this
/// one changes.
class World {
 public:
  /// By chunk_index().
  using Chunks = PagedArray<Chunk, 64>;

  /// Fills in the chunk at a place. The cells start as air, and those outside the world must stay so.
  using ChunkSource = std::function<void(const ChunkPlace&, Chunk::Cells&)>;

  /// All air. Like the other ways to make a world, it checks the size before it allocates.
  explicit World(const WorldSize& size, BlockTable kinds = {});

  /// Calls `source` once for each chunk, on many threads at once.
  World(const WorldSize& size, BlockTable kinds, const ChunkSource& source);

  /// Takes finished chunks, in the order of chunk_index(). Their cells outside the world must be air.
  World(const WorldSize& size, BlockTable kinds, std::vector<Chunk> chunks);

  /// Makes a world from the low byte of each cell's id, and its high byte unless `high` is empty. The bytes are in
  /// order of y, then z, then x, so x changes fastest. world/flat_array.h has the way back.
  static World from_bytes(const WorldSize& size, BlockTable kinds, std::span<const std::uint8_t> low,
                          std::span<const std::uint8_t> high = {});

  const WorldSize& size() const { return size_; }
  CellBox bounds() const { return {Cell(0), size_ - 1}; }
  const BlockTable& kinds() const { return *kinds_; }

  /// Replaces the table, finds the sunlight again, and counts every chunk as changed.
  void set_kinds(BlockTable kinds);

  /// Replaces the table at no cost. Only ids that no cell holds may differ.
  void set_unused_kinds(BlockTable kinds) { kinds_ = std::make_shared<const BlockTable>(std::move(kinds)); }

  const Environment& environment() const { return environment_; }
  void set_environment(const Environment& environment);

  bool contains(const Cell& cell) const { return glm::all(glm::lessThan(glm::uvec3(cell), glm::uvec3(size_))); }
  Block at(const Cell& cell) const {
    return contains(cell) ? chunk(chunk_of(cell)).at(Chunk::index(cell)) : Block::air;
  }
  const BlockKind& kind_at(const Cell& cell) const { return kinds()[at(cell)]; }

  /// Changes a cell, and the sunlight under it. Returns false if it is outside or already holds that block.
  bool set(const Cell& cell, Block block);

  /// Fills in the blocks of some cells of a row, from `start` on along x.
  using RowSource = std::function<void(const Cell& start, std::span<Block> row)>;

  /// Sets every cell of a box that is within the world. It is much faster than set() for many cells, and calls `source`
  /// on many threads at once.
  void write(const CellBox& box, const RowSource& source);

  /// Sets every cell of a box that is within the world to one block, faster still.
  void fill(const CellBox& box, Block block);

  /// Makes a box the whole world, so that the cell `bounds.first` becomes the origin. New cells are air. Every chunk
  /// counts as changed, and chunk_counts() may differ.
  void resize(const CellBox& bounds);

  /// Copies out the blocks from `start` on along x. They must all be within the world.
  void read_row(const Cell& start, std::span<Block> row) const;

  /// Outside the world, both heights are 0.
  ColumnLight column_light(int x, int z) const {
    return contains({x, 0, z}) ? columns_[column_index(x, z)] : ColumnLight{};
  }
  /// The 16 columns under a chunk's row, which starts at (x, z) in the world.
  std::span<const ColumnLight, kChunkSide> column_lights(int x, int z) const {
    return std::span<const ColumnLight, kChunkSide>(&columns_[column_index(x, z)], kChunkSide);
  }
  /// The y of a column's highest light blocker. Cells at or above it are lit.
  int light_level(int x, int z) const { return column_light(x, z).blocker; }
  bool is_lit(const Cell& cell) const { return cell.y < 0 || cell.y >= light_level(cell.x, cell.z); }

  const ChunkPlace& chunk_counts() const { return chunk_counts_; }
  bool has_chunk(const ChunkPlace& place) const {
    return glm::all(glm::lessThan(glm::uvec3(place), glm::uvec3(chunk_counts_)));
  }
  const Chunk& chunk(const ChunkPlace& place) const { return chunks_[chunk_index(place)]; }

  /// Chunks are numbered from 0 to chunk_total(), in the order of cells.
  int chunk_total() const { return static_cast<int>(chunk_revisions_.size()); }
  const Chunks& chunks() const { return chunks_; }
  int chunk_index(const ChunkPlace& place) const {
    return (place.y * chunk_counts_.z + place.z) * chunk_counts_.x + place.x;
  }
  ChunkPlace chunk_place(int index) const {
    return {index % chunk_counts_.x, index / chunk_counts_.x / chunk_counts_.z,
            index / chunk_counts_.x % chunk_counts_.z};
  }

  /// Counts the changes since the world was made.
  Revision revision() const { return revision_; }

  /// The revision at which a block or the light last changed in a chunk or within one cell of it.
  Revision chunk_revision(int index) const { return chunk_revisions_[index]; }

 private:
  /// The sunlight of the columns is stored stack by stack. A stack is all the chunks above one another.
  static constexpr int kColumnsPerStack = kChunkSide * kChunkSide;
  static constexpr int kStacksPerPage = 16;

  /// Calls `change` with each chunk that a box touches and the part of the box in it, on many threads at once.
  void change_chunks(const CellBox& box, const std::function<void(Chunk& chunk, const CellBox& part)>& change);

  /// Finds the sunlight of every column of the chunks that a box touches.
  void relight(const CellBox& box);
  void relight_stack(const ChunkPlace& foot);

  int column_index(int x, int z) const {
    return chunk_index(chunk_of({x, 0, z})) * kColumnsPerStack + Chunk::index({x, 0, z});
  }
  /// Finds the light of a column by looking down from `from_y`.
  ColumnLight light_from(int x, int z, int from_y) const;
  /// Raises the revision of each chunk within one cell of a box.
  void mark_changed(const Cell& first, const Cell& last);
  /// Starts a revision in which a box has changed, and with it perhaps the light anywhere below.
  void mark_changed_down_from(const CellBox& box);

  WorldSize size_;
  ChunkPlace chunk_counts_;
  std::shared_ptr<const BlockTable> kinds_;
  Environment environment_;
  Chunks chunks_;
  PagedArray<ColumnLight, kColumnsPerStack * kStacksPerPage> columns_;
  std::vector<Revision> chunk_revisions_;
  Revision revision_ = 0;
};

/// The liquid at a point. Its surface is kLiquidDrop below the top of its cell, unless the same liquid is above.
Liquid liquid_at(const World& world, const Point& point);

}  // namespace softvox
