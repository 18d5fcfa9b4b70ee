#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/vector.h"
#include "world/block_row.h"
#include "world/cell_box.h"

namespace softvox {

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
/// and a byte for each place that says which row is there. A chunk of one id stores a single row. The high bytes of
/// the ids are stored apart, and only if one of them is not 0.
class Chunk {
 public:
  /// x fastest, then z, then y.
  using Cells = std::array<Block, kCellsPerChunk>;
  /// The same, for ids below 256.
  using ByteCells = std::array<std::uint8_t, kCellsPerChunk>;
  static constexpr int kRowCount = kChunkSide * kChunkSide;
  using RowNumbers = std::array<std::uint8_t, kRowCount>;

  /// The rows that a chunk stores, by their numbers. Each occurs in the chunk. It lasts until the chunk changes.
  struct DistinctRows {
    int count;
    const ByteRow* low;
    const ByteRow* high;
    const RowNumbers& numbers;  ///< For each y and then z, which row is there.

    BlockRow operator[](int number) const { return row_of_bytes(low[number], high[number]); }
    Block block(int number, int x) const { return block_of_bytes(low[number][x], high[number][x]); }
  };

  /// Where a cell of the world is in its own chunk's Cells.
  static int index(const Cell& cell) {
    constexpr int kLast = kChunkSide - 1;
    return ((cell.y & kLast) * kChunkSide + (cell.z & kLast)) * kChunkSide + (cell.x & kLast);
  }

  explicit Chunk(Block fill = Block::air) { fill_only_row(fill); }
  explicit Chunk(const Cells& cells);
  explicit Chunk(const ByteCells& cells);

  /// Whether it is stored as one id. A chunk whose blocks were made equal one by one is not.
  bool is_uniform() const { return !mixed_; }
  bool is_air() const { return is_uniform() && only_block() == Block::air; }

  DistinctRows distinct_rows() const {
    if (!mixed_) return {1, &only_low_, &only_high_, kAllFirst};
    return {static_cast<int>(mixed_->low.size()), mixed_->low.data(),
            mixed_->high.empty() ? kZeroRows.data() : mixed_->high.data(), mixed_->numbers};
  }

  /// The row that holds the cell at `index`.
  BlockRow row(int index) const {
    const DistinctRows rows = distinct_rows();
    return rows[rows.numbers[index >> kChunkShift]];
  }

  Block at(int index) const {
    if (!mixed_) return only_block();
    const int number = mixed_->numbers[index >> kChunkShift];
    const int x = index & (kChunkSide - 1);
    return block_of_bytes(mixed_->low[number][x], mixed_->high.empty() ? 0 : mixed_->high[number][x]);
  }

  void set(int index, Block block);

  /// Whether any of its rows passes a test. Equal rows are mostly tested only once.
  template <class Test>
  bool has_row(const Test& test) const {
    const DistinctRows rows = distinct_rows();
    for (int number = 0; number < rows.count; ++number)
      if (test(rows[number])) return true;
    return false;
  }

  /// Whether any of its blocks passes a test.
  template <class Test>
  bool holds(const Test& test) const {
    return has_row([&](const BlockRow& row) { return std::ranges::any_of(row, test); });
  }

  Cells unpacked() const;

  /// Starts to fetch all of its memory. That takes far less time than missing the cache for one row after another.
  void prefetch() const;

  /// A quick test. If it is true, the two chunks hold the same blocks.
  bool is_copy_of(const Chunk& other) const {
    return mixed_ == other.mixed_ && (mixed_ || only_block() == other.only_block());
  }

 private:
  static constexpr RowNumbers kAllFirst{};
  static constexpr std::array<ByteRow, kRowCount> kZeroRows{};

  struct Mixed {
    std::vector<ByteRow> low;
    std::vector<ByteRow> high;  ///< Empty, or as many as `low`.
    RowNumbers numbers{};
    int last_changed = -1;  ///< An index of `numbers`, whose row no other place shares.
  };

  template <class Id>
  void pack(const std::array<Id, kCellsPerChunk>& cells);

  Block only_block() const { return block_of_bytes(only_low_[0], only_high_[0]); }
  void fill_only_row(Block block) {
    only_low_.fill(byte_of(block, IdByte::low));
    only_high_.fill(byte_of(block, IdByte::high));
  }

  std::shared_ptr<Mixed> mixed_;
  ByteRow only_low_{};  ///< These two mean nothing if `mixed_` is set.
  ByteRow only_high_{};
};

}  // namespace softvox
