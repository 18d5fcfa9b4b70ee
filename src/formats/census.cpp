#include "formats/census.h"

#include <algorithm>
#include <bit>
#include <mutex>

#include "base/parallel.h"
#include "encoding/compression.h"
#include "world/flat_array.h"
#include "world/row_bits.h"

namespace softvox {
namespace {

void count_in_chunk(const World& world, const ChunkPlace& place, Block lowest, Block highest,
                    std::vector<std::int64_t>& counts) {
  const auto add = [&](Block block, std::int64_t count) {
    if (block < lowest || block > highest) return;
    if (id_of(block) >= std::ssize(counts)) counts.resize(id_of(block) + 1);
    counts[id_of(block)] += count;
  };
  const Chunk& chunk = world.chunk(place);
  if (chunk.is_uniform()) return add(chunk.at(0), cell_count(intersection(cells_of(place), world.bounds()).size()));
  const auto has_any = [&](const BlockRow& row) { return cells_between(row, lowest, highest) != 0; };
  if (!chunk.has_row(has_any)) return;
  for (const Block block : chunk.unpacked()) add(block, 1);
}

int count_non_air(const Chunk& chunk) {
  const Chunk::DistinctRows rows = chunk.distinct_rows();
  std::array<int, Chunk::kRowCount> in_rows;
  for (int number = 0; number < rows.count; ++number)
    in_rows[number] = std::popcount(cells_that_differ(rows[number], {}));
  int count = 0;
  for (const std::uint8_t number : rows.numbers) count += in_rows[number];
  return count;
}

}  // namespace

Census take_census(const World& world) {
  const WorldSize size = world.size();
  Census census;
  const auto row_bytes = static_cast<std::size_t>(size.x);
  const auto total = static_cast<std::size_t>(cell_count(size));
  Bytes part(std::min(total, kMebibyte / row_bytes * row_bytes));
  for (std::size_t offset = 0; offset < total; offset += part.size()) {
    part.resize(std::min(part.size(), total - offset));
    read_flat_array(world, IdByte::low, part, offset);
    census.low_bytes_crc32 = crc32_of(part, census.low_bytes_crc32);
  }
  for (int index = 0; index < world.chunk_total(); ++index) census.non_air += count_non_air(world.chunks()[index]);
  return census;
}

ByteIds ids_in(std::span<const Chunk> chunks, int lowest) {
  ByteIds ids;
  for (const Chunk& chunk : chunks) {
    const Chunk::DistinctRows rows = chunk.distinct_rows();
    for (int number = 0; number < rows.count; ++number)
      for (unsigned cells = cells_between(rows[number], static_cast<Block>(lowest), Block{255}); cells != 0;
           cells &= cells - 1)
        ids.set(id_of(rows.block(number, std::countr_zero(cells))));
  }
  return ids;
}

std::vector<std::int64_t> count_blocks(const World& world, int lowest, int highest) {
  std::vector<std::int64_t> counts;
  std::mutex counts_mutex;
  parallel_for_ranges(world.chunk_total(), 1, [&](int begin, int end) {
    std::vector<std::int64_t> part;
    for (int index = begin; index < end; ++index)
      count_in_chunk(world, world.chunk_place(index), static_cast<Block>(lowest), static_cast<Block>(highest), part);
    const std::scoped_lock lock(counts_mutex);
    counts.resize(std::max(counts.size(), part.size()));
    std::transform(part.begin(), part.end(), counts.begin(), counts.begin(), std::plus());
  });
  return counts;
}

}  // namespace softvox
