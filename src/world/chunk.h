#pragma once

#include <array>
#include <memory>

#include "base/vector.h"
#include "world/block.h"

namespace softvox {

inline constexpr int kChunkShift = 4;
inline constexpr int kChunkSide = 1 << kChunkShift;

/// Which chunk: the cell (x, y, z) is in the chunk (x / 16, y / 16, z / 16).
using ChunkPlace = glm::ivec3;

inline ChunkPlace chunk_of(const Cell& cell) { return cell >> kChunkShift; }
inline Cell first_cell_of(const ChunkPlace& place) { return place * kChunkSide; }

/// 16 by 16 by 16 blocks. A chunk of one id stores just that. Copies share their cells until one of them is changed.
class Chunk {
 public:
  /// x fastest, then z, then y.
  using Cells = std::array<Block, kChunkSide * kChunkSide * kChunkSide>;

  /// Where a cell of the world is in its own chunk's Cells.
  static int index(const Cell& cell) {
    constexpr int kLast = kChunkSide - 1;
    return ((cell.y & kLast) * kChunkSide + (cell.z & kLast)) * kChunkSide + (cell.x & kLast);
  }

  explicit Chunk(Block fill = Block::air) : fill_(fill) {}
  explicit Chunk(const Cells& cells);

  /// Null where every cell is the same.
  const Cells* cells() const { return cells_.get(); }

  Block at(int index) const { return cells_ ? (*cells_)[index] : fill_; }
  void set(int index, Block block);

 private:
  std::shared_ptr<Cells> cells_;
  Block fill_;
};

}  // namespace softvox
