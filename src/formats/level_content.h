// The bytes of a world file, once any gzip is taken off.
#pragma once

#include <optional>
#include <vector>

#include "os/buffer.h"
#include "world/world.h"

namespace softvox {

class GzipReader;

/// An array in a world file that has one byte for each cell: x fastest, then z, then y.
struct CellArray {
  std::size_t start = 0;  ///< In the file's content.
  std::size_t length = 0;
  std::optional<WorldSize> size{};  ///< The world's, if the file has already given it and the array will be needed.
};

/// Returns the CellArray in the middle of which `head`, the start of a file's content, ends; or nothing if there is
/// none. It must not read the bytes of any CellArray.
using FindCellArray = std::optional<CellArray> (*)(ByteSpan head);

/// A world's cell arrays are far larger than the chunks that are made of them, so those of a gzip file are never held
/// whole. Each keeps its place in bytes(), but as a gap that is never written and so takes no memory. A parser steps
/// over it as usual, and asks take_chunks() for what was there.
class LevelContent {
 public:
  /// For content that is held whole already. It must outlive this.
  explicit LevelContent(ByteSpan bytes) : bytes_(bytes) {}

  /// Inflates a file, which must outlive this. `find_array` may be null. Throws an Error if the file is cut short or
  /// damaged, or if its content is longer than `limit`.
  LevelContent(ByteSpan gzip, std::size_t limit, FindCellArray find_array);

  ByteSpan bytes() const { return bytes_; }

  /// The chunks of a world, from a part of bytes() that has one byte for each of its cells.
  std::vector<Chunk> take_chunks(const WorldSize& size, ByteSpan array);

  /// Fills the gaps that take_chunks() was not asked for, so that they can be read as bytes after all.
  void fill_remaining_gaps();

 private:
  struct Gap {
    CellArray array;
    std::vector<Chunk> chunks{};  ///< Made on the way, if the array's size was known.
  };

  /// Passes over the rest of an array, whose start has been inflated up to `end` already.
  void leave_gap(GzipReader& reader, const CellArray& array, std::size_t end);

  ByteSpan gzip_;
  Buffer inflated_;
  ByteSpan bytes_;
  std::vector<Gap> gaps_;
};

}  // namespace softvox
