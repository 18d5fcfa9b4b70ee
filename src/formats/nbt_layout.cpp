#include "formats/nbt_layout.h"

#include <algorithm>

#include "encoding/byte_io.h"

namespace softvox {

WorldSize NbtLayout::size_in(const nbt::Compound& map) const {
  const auto side = [&](std::string_view name) -> std::int64_t {
    if (const auto* byte = map.get<std::int8_t>(name)) return static_cast<std::uint8_t>(*byte);
    if (const std::optional<std::int64_t> number = map.integer(name)) return *number;
    throw damaged("the world has no number named {} for its size", name);
  };
  const std::array size{side(sides[0]), side(sides[1]), side(sides[2])};
  return checked_world_size(size[0], size[1], size[2]);
}

ByteSpan NbtLayout::blocks_in(const nbt::Compound& map) const {
  const std::optional<ByteSpan> array = map.bytes(blocks);
  if (!array) throw damaged("the world has no byte array named {}", blocks);
  check_block_count(size_in(map), array->size());
  return *array;
}

std::optional<std::uint64_t> NbtLayout::block_bytes(const nbt::Head& head, const nbt::Compound& map) const {
  const bool ends_in_blocks = same_ignoring_case(head.cut_array_name, blocks);
  std::optional<std::uint64_t> cells;
  if (ends_in_blocks || same_ignoring_case(head.cut_array_name, second_array)) cells = head.cut_array_size;
  if (const std::optional<ByteSpan> whole = map.bytes(blocks)) cells = whole->size();
  if (!cells) return std::nullopt;
  if (has_size(map) && (ends_in_blocks || map.bytes(blocks))) check_block_count(size_in(map), *cells);
  if (*cells > kMaxWorldCells)
    throw Error("the world has {} cells, but must have at most {}; use a smaller one", *cells, kMaxWorldCells);
  return 2 * *cells;
}

std::optional<CellArray> NbtLayout::find_cell_array(const nbt::Head& head, const nbt::Compound& map,
                                                    std::size_t head_size) const {
  const bool is_second = same_ignoring_case(head.cut_array_name, second_array);
  if (!is_second && !same_ignoring_case(head.cut_array_name, blocks)) return std::nullopt;
  CellArray array{head_size - head.cut_array_part, head.cut_array_size};
  if (has_size(map) && (uses_second_array || !is_second)) array.size = size_in(map);
  return array;
}

bool NbtLayout::has_size(const nbt::Compound& map) const {
  return std::ranges::all_of(sides, [&](std::string_view side) { return map.integer(side).has_value(); });
}

}  // namespace softvox
