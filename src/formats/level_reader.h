// What a world format has to provide. To add a format, define a LevelReader and list it in kReaders in level.cpp.
#pragma once

#include <optional>

#include "base/error.h"
#include "formats/level.h"
#include "formats/level_content.h"

namespace softvox {

/// How to read one format. `head` and `content` are already inflated.
struct LevelReader {
  std::string_view name;        ///< Becomes Level::format.
  std::string_view extensions;  ///< For messages, as in ".dat, .mine".

  /// Whether a file that starts with `head` is of this format. It never throws.
  bool (*recognises)(ByteSpan head);

  /// The most bytes that the file's blocks can take, or nothing if `head` is too short to tell. This bounds inflation,
  /// so it throws an Error for a size that is past the limits or that the file contradicts.
  std::optional<std::uint64_t> (*block_bytes)(ByteSpan head);

  Level (*decode)(LevelContent& content, const ImportOptions& options);

  /// For a format that has an array with a byte for each cell, which then need not be held whole.
  FindCellArray find_cell_array = nullptr;
};

/// The Error for a file that inflates to more than its blocks and kMaxBytesBesideBlocks.
Error inflates_too_far();

/// Throws an Error unless the size is within the limits.
WorldSize checked_world_size(std::int64_t x, std::int64_t y, std::int64_t z);

/// Throws an Error unless a block array of that many bytes fills a world of that size.
void check_block_count(const WorldSize& size, std::uint64_t bytes);

}  // namespace softvox
