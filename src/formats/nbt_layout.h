// The size and the block arrays of a world that is stored as NBT.
#pragma once

#include "formats/level_reader.h"

namespace softvox {

/// The names of the tags that hold a world's size and blocks. They are all in one compound, called `map` here.
struct NbtLayout {
  std::array<std::string_view, 3> sides;  ///< The numbers of blocks along x, y and z.
  std::string_view blocks;                ///< An array with one byte for each cell.
  std::string_view second_array;          ///< Another such array, which a file may leave out.
  bool uses_second_array = true;

  WorldSize size_in(const nbt::Compound& map) const;
  ByteSpan blocks_in(const nbt::Compound& map) const;

  /// Does the work of LevelReader::block_bytes. `map` is a part of `head`.
  std::optional<std::uint64_t> block_bytes(const nbt::Head& head, const nbt::Compound& map) const;

  /// Does the work of LevelReader::find_cell_array. `head` was read from the first `head_size` bytes.
  std::optional<CellArray> find_cell_array(const nbt::Head& head, const nbt::Compound& map,
                                           std::size_t head_size) const;

  bool has_size(const nbt::Compound& map) const;
};

}  // namespace softvox
