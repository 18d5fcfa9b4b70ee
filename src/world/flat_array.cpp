#include "world/flat_array.h"

#include <algorithm>
#include <cstring>

#include "base/error.h"
#include "base/parallel.h"
#include "world/row_bits.h"

namespace softvox {
namespace {

// The array is read a run of chunks at a time, so that each row of the run is a few whole lines of the cache.
constexpr int kChunksPerRun = 16;
using ByteRun = std::array<Chunk::ByteCells, kChunksPerRun>;

/// Copies the bytes of the first `count` chunks of a run out of an array of `size`.
void gather_run(const std::uint8_t* array, const WorldSize& size, const ChunkPlace& place, int count, ByteRun& run) {
  const Cell first = first_cell_of(place);
  const Cell last = glm::min(first + kChunkSide, size) - 1;
  const int width = std::min(count * kChunkSide, size.x - first.x);
  const int whole = width / kChunkSide;
  const bool is_cut = last.y - first.y < kChunkSide - 1 || last.z - first.z < kChunkSide - 1;
  for (int at = is_cut ? 0 : whole; at < count; ++at) run[at].fill(0);
  for_each_cell(first, {first.x, last.y, last.z}, [&](const Cell& start) {
    const std::uint8_t* from = array + (static_cast<std::size_t>(start.y) * size.z + start.z) * size.x + start.x;
    const int index = Chunk::index(start);
    for (int at = 0; at < whole; ++at, from += kChunkSide) std::memcpy(&run[at][index], from, kChunkSide);
    if (whole < count) std::memcpy(&run[whole][index], from, width % kChunkSide);
  });
}

void store_row(const ByteRow& bytes, std::uint8_t* out, int length) {
  if (length >= kChunkSide)
    std::memcpy(out, bytes.data(), sizeof bytes);  // A copy of a known size needs no call.
  else
    std::memcpy(out, bytes.data(), length);
}

}  // namespace

std::vector<Chunk> chunks_of_layers(const WorldSize& size, std::span<const std::uint8_t> layers) {
  const WorldSize part(size.x, static_cast<int>(layers.size() / size.x / size.z), size.z);
  invariant(std::ssize(layers) == cell_count(part), "the array holds whole layers");
  const ChunkPlace counts = chunk_counts_of(part);
  std::vector<Chunk> chunks(cell_count(counts));
  const int runs_in_row = (counts.x + kChunksPerRun - 1) / kChunksPerRun;
  parallel_for(runs_in_row * counts.z * counts.y, [&](int run) {
    const int row = run / runs_in_row;
    const ChunkPlace place(run % runs_in_row * kChunksPerRun, row / counts.z, row % counts.z);
    const int count = std::min(kChunksPerRun, counts.x - place.x);
    ByteRun bytes;
    gather_run(layers.data(), part, place, count, bytes);
    for (int at = 0; at < count; ++at) chunks[row * counts.x + place.x + at] = Chunk(bytes[at]);
  });
  return chunks;
}

void add_high_bytes(std::span<Chunk> chunks, std::span<const Chunk> high_chunks) {
  if (high_chunks.empty()) return;
  invariant(high_chunks.size() == chunks.size(), "there is a high byte for each cell");
  parallel_for(static_cast<int>(chunks.size()), [&](int index) {
    if (high_chunks[index].is_air()) return;
    Chunk::Cells cells = chunks[index].unpacked();
    const Chunk::Cells high_cells = high_chunks[index].unpacked();
    for (int at = 0; at < kCellsPerChunk; ++at)
      cells[at] = static_cast<Block>(id_of(cells[at]) | id_of(high_cells[at]) << 8);
    chunks[index] = Chunk(cells);
  });
}

bool has_wide_ids(const World& world) {
  const auto is_wide = [](const BlockRow& row) { return cells_between(row, Block{256}, Block{UINT16_MAX}) != 0; };
  for (int index = 0; index < world.chunk_total(); ++index)
    if (world.chunks()[index].has_row(is_wide)) return true;
  return false;
}

void read_flat_array(const World& world, IdByte byte, std::span<std::uint8_t> part, std::size_t offset) {
  const WorldSize size = world.size();
  invariant(offset % size.x == 0 && part.size() % size.x == 0 &&
                offset + part.size() <= static_cast<std::size_t>(cell_count(size)),
            "the part is whole rows of the world");
  const auto first_row = static_cast<int>(offset / size.x);
  const auto read_rows = [&](int begin, int end) {
    // The rows that lie side by side in a chunk are read together, so that the chunk is fetched once for all of them.
    for (int row = begin, count = 0; row < end; row += count) {
      Cell start(0, (first_row + row) / size.z, (first_row + row) % size.z);
      count = std::min({end - row, kChunkSide - start.z % kChunkSide, size.z - start.z});
      for (; start.x < size.x; start.x += kChunkSide) {
        const Chunk::DistinctRows rows = world.chunk(chunk_of(start)).distinct_rows();
        const ByteRow* const bytes = byte == IdByte::low ? rows.low : rows.high;
        std::uint8_t* out = &part[static_cast<std::size_t>(row) * size.x + start.x];
        for (int at = 0, place = Chunk::index(start) / kChunkSide; at < count; ++at, ++place)
          store_row(bytes[rows.numbers[place]], out + static_cast<std::ptrdiff_t>(at) * size.x, size.x - start.x);
      }
    }
  };
  constexpr int kBytesPerTask = 1 << 17;
  parallel_for_ranges(static_cast<int>(part.size() / size.x), kBytesPerTask / size.x, std::cref(read_rows));
}

}  // namespace softvox
