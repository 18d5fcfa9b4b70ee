#include "formats/level_content.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "encoding/byte_io.h"
#include "encoding/compression.h"
#include "encoding/gzip_reader.h"
#include "formats/level_reader.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

/// No name in a file is this long, so no parser can take a gap for one.
constexpr std::size_t kShortestGap = std::size_t{1} << 16;

void read_exactly(GzipReader& reader, std::span<std::uint8_t> out) {
  if (reader.read(out) != out.size()) throw CutShort();
}

void skip_inflated(GzipReader& reader, std::size_t count) {
  Buffer scratch(std::min(count, kMebibyte));
  for (; count > 0; count -= std::min(count, scratch.size()))
    read_exactly(reader, {scratch.data(), std::min(count, scratch.size())});
}

/// Inflates a cell array one layer of chunks at a time. `first_bytes` are those that have been inflated already.
std::vector<Chunk> inflate_chunks(GzipReader& reader, const WorldSize& size, ByteSpan first_bytes = {}) {
  std::vector<Chunk> chunks;
  chunks.reserve(cell_count(chunk_counts_of(size)));
  Buffer layers;
  for (int y = 0; y < size.y; y += kChunkSide) {
    layers.resize(cell_count({size.x, std::min(kChunkSide, size.y - y), size.z}));
    const std::size_t copied = std::min(first_bytes.size(), layers.size());
    std::copy_n(first_bytes.begin(), copied, layers.data());
    first_bytes = first_bytes.subspan(copied);
    read_exactly(reader, {layers.data() + copied, layers.size() - copied});
    std::ranges::move(chunks_of_layers(size, layers), std::back_inserter(chunks));
  }
  return chunks;
}

}  // namespace

LevelContent::LevelContent(ByteSpan gzip, std::size_t limit, FindCellArray find_array) : gzip_(gzip) {
  const std::size_t most_inflated = gzip.size() * kMaxInflation;
  GzipReader reader(gzip);
  std::size_t end = 0;
  // The steps double, so that parsing the content again after each one takes little time in all.
  for (std::size_t step = kShortestGap;; step *= 2) {
    const std::size_t wanted = std::min(step, limit + 1 - end);
    // Growing may copy the content, and so make a gap take memory. After one, room is made for all that may follow.
    const std::size_t room = gaps_.empty() ? 0 : std::min(kMaxBytesBesideBlocks, most_inflated);
    if (end + wanted > inflated_.size()) inflated_.resize(end + std::max(wanted, room));
    const std::size_t count = reader.read({inflated_.data() + end, wanted});
    end += count;
    if (end > limit) throw inflates_too_far();
    if (count < wanted) break;

    const std::optional<CellArray> array = find_array ? find_array({inflated_.data(), end}) : std::nullopt;
    if (!array || array->length < kShortestGap) continue;
    const std::size_t array_end = array->start + array->length;
    if (array_end > most_inflated) throw CutShort();
    if (array_end > limit) throw inflates_too_far();
    leave_gap(reader, *array, std::exchange(end, array_end));
  }
  bytes_ = {inflated_.data(), end};
}

void LevelContent::leave_gap(GzipReader& reader, const CellArray& array, std::size_t end) {
  const ByteSpan first_bytes(inflated_.data() + array.start, end - array.start);
  Gap& gap = gaps_.emplace_back(Gap{array});
  if (array.size && std::cmp_equal(cell_count(*array.size), array.length))
    gap.chunks = inflate_chunks(reader, *array.size, first_bytes);
  else
    skip_inflated(reader, array.length - first_bytes.size());
}

std::vector<Chunk> LevelContent::take_chunks(const WorldSize& size, ByteSpan array) {
  check_block_count(size, array.size());
  const auto is_here = [&](const Gap& gap) { return bytes_.data() + gap.array.start == array.data(); };
  const auto found = std::ranges::find_if(gaps_, is_here);
  if (found == gaps_.end()) return chunks_of_layers(size, array);
  Gap gap = std::move(*found);
  gaps_.erase(found);
  if (!gap.chunks.empty() && gap.array.size == size) return std::move(gap.chunks);

  // The file gave the world's size only after the array, so that is inflated a second time.
  GzipReader reader(gzip_);
  skip_inflated(reader, gap.array.start);
  return inflate_chunks(reader, size);
}

void LevelContent::fill_remaining_gaps() {
  if (gaps_.empty()) return;
  GzipReader reader(gzip_);
  std::size_t end = 0;
  for (const Gap& gap : std::exchange(gaps_, {})) {
    skip_inflated(reader, gap.array.start - end);
    read_exactly(reader, {inflated_.data() + gap.array.start, gap.array.length});
    end = gap.array.start + gap.array.length;
  }
}

}  // namespace softvox
