#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/vector.h"
#include "world/block.h"
#include "world/cell_box.h"

namespace softvox {

inline constexpr int kChunkShift = 4;
inline constexpr int kChunkSide = 1 << kChunkShift;
inline constexpr int kCellsPerChunk = kChunkSide * kChunkSide * kChunkSide;

/// Which chunk: the cell (x, y, z) is in the chunk (x / 16, y / 16, z / 16).
using ChunkPlace = glm::ivec3;

inline ChunkPlace chunk_of(const Cell& cell) { return cell >> kChunkShift; }
inline Cell first_cell_of(const ChunkPlace& place) { return place * kChunkSide; }
inline CellBox cells_of(const ChunkPlace& place) { return {first_cell_of(place), first_cell_of(place + 1) - 1}; }

/// The cell of a chunk that has this Chunk::index().
inline Cell cell_in(const ChunkPlace& place, int index) {
  return first_cell_of(place) + (Cell(index, index >> 2 * kChunkShift, index >> kChunkShift) & (kChunkSide - 1));
}

/// 16 by 16 by 16 blocks. Copies share their cells until one of them is changed.
///
/// Most of a chunk's 256 rows along x equal some other, as in air, rock or water. So it stores each distinct row once,
/// and a byte for each place that says which row is there. A chunk of one id stores a single row.
class Chunk {
 public:
  /// x fastest, then z, then y.
  using Cells = std::array<Block, kCellsPerChunk>;
  /// The same, for ids below 256.
  using ByteCells = std::array<std::uint8_t, kCellsPerChunk>;
  using Row = std::array<Block, kChunkSide>;
  static constexpr int kRowCount = kChunkSide * kChunkSide;
  using RowNumbers = std::array<std::uint8_t, kRowCount>;

  /// Where a cell of the world is in its own chunk's Cells.
  static int index(const Cell& cell) {
    constexpr int kLast = kChunkSide - 1;
    return ((cell.y & kLast) * kChunkSide + (cell.z & kLast)) * kChunkSide + (cell.x & kLast);
  }

  explicit Chunk(Block fill = Block::air) { only_row_.fill(fill); }
  explicit Chunk(const Cells& cells);
  explicit Chunk(const ByteCells& cells);

  /// Whether it is stored as one id. A chunk whose blocks were made equal one by one is not.
  bool is_uniform() const { return !mixed_; }
  bool is_air() const { return is_uniform() && only_row_[0] == Block::air; }

  /// The row that holds the cell at `index`. The reference lasts until the chunk changes, and equal rows of a chunk
  /// mostly have the same address.
  const Row& row(int index) const { return mixed_ ? mixed_->rows[mixed_->numbers[index >> kChunkShift]] : only_row_; }

  Block at(int index) const { return row(index)[index & (kChunkSide - 1)]; }
  void set(int index, Block block);

  /// All the rows that it stores. Each occurs in the chunk, so this is the quick way to see which ids it holds.
  std::span<const Row> distinct_rows() const {
    return mixed_ ? std::span<const Row>(mixed_->rows) : std::span(&only_row_, 1);
  }

  /// For each y and then z, the index of that row among distinct_rows().
  const RowNumbers& row_numbers() const { return mixed_ ? mixed_->numbers : kAllFirst; }

  /// Whether any of its blocks passes a test.
  template <class Test>
  bool holds(const Test& test) const {
    for (const Row& row : distinct_rows())
      for (const Block block : row)
        if (test(block)) return true;
    return false;
  }

  Cells unpacked() const;

  /// Starts to fetch all of its memory. That takes far less time than missing the cache for one row after another.
  void prefetch() const;

  /// A quick test. If it is true, the two chunks hold the same blocks.
  bool is_copy_of(const Chunk& other) const {
    return mixed_ == other.mixed_ && (mixed_ || only_row_[0] == other.only_row_[0]);
  }

 private:
  static constexpr RowNumbers kAllFirst{};

  struct Mixed {
    std::vector<Row> rows;
    RowNumbers numbers{};
    int last_changed = -1;  ///< An index of `numbers`, whose row no other place shares.
  };

  template <class Id>
  void pack(const std::array<Id, kCellsPerChunk>& cells);

  std::shared_ptr<Mixed> mixed_;
  Row only_row_{};  ///< Means nothing if `mixed_` is set.
};

}  // namespace softvox
