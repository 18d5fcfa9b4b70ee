#include "formats/census.h"

#include <algorithm>
#include <mutex>

#include "base/parallel.h"
#include "encoding/compression.h"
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
  const auto has_any = [&](const Chunk::Row& row) { return cells_between(row, lowest, highest) != 0; };
  if (std::ranges::none_of(chunk.distinct_rows(), has_any)) return;
  for (const Block block : chunk.unpacked()) add(block, 1);
}

}  // namespace

Census take_census(const World& world) {
  const WorldSize size = world.size();
  Census census;
  std::vector<Block> layer(static_cast<std::size_t>(size.x) * std::min(size.z, kChunkSide));
  Bytes low_bytes(layer.size());
  for (int y = 0; y < size.y; ++y) {
    // Several rows at a time, since a checksum is slow to start.
    for (int first_z = 0; first_z < size.z; first_z += kChunkSide) {
      const int rows = std::min(kChunkSide, size.z - first_z);
      const std::span<Block> blocks = std::span(layer).first(rows * size.x);
      for (int row = 0; row < rows; ++row) world.read_row(y, first_z + row, blocks.subspan(row * size.x, size.x));
      int non_air = 0;
      for (const Block block : blocks) non_air += block != Block::air;
      census.non_air += non_air;
      std::ranges::transform(blocks, low_bytes.begin(), [](Block block) { return static_cast<std::uint8_t>(block); });
      census.low_bytes_crc32 = crc32_of(ByteSpan(low_bytes).first(blocks.size()), census.low_bytes_crc32);
    }
  }
  return census;
}

ByteIds ids_in(ByteSpan blocks, int lowest) {
  constexpr std::size_t kBatchSize = 256;  // Most batches have no high id, which a vectorised maximum finds quickly.
  std::array<bool, 256> seen{};
  for (std::size_t start = 0; start < blocks.size(); start += kBatchSize) {
    const ByteSpan batch = blocks.subspan(start, std::min(kBatchSize, blocks.size() - start));
    std::uint8_t highest = 0;
    for (const std::uint8_t id : batch) highest = std::max(highest, id);
    if (highest < lowest) continue;
    for (const std::uint8_t id : batch) seen[id] = true;
  }
  ByteIds ids;
  for (std::size_t id = lowest; id < ids.size(); ++id) ids[id] = seen[id];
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
