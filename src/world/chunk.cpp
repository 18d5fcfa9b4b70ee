#include "world/chunk.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "world/paged_array.h"

namespace softvox {
namespace {

constexpr int kRowHashBits = 9;

/// The bytes of a row as a few words, which are quick to compare and to hash.
template <class Id>
struct RowWords {
  explicit RowWords(const Id* row) { std::memcpy(words.data(), row, sizeof words); }

  bool operator==(const RowWords& other) const {
    std::uint64_t differences = 0;
    for (std::size_t at = 0; at < words.size(); ++at) differences |= words[at] ^ other.words[at];
    return differences == 0;
  }

  std::size_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words) mixed = (mixed ^ mixed >> 32 ^ word) * 0x9E3779B97F4A7C15;
    return mixed >> (64 - kRowHashBits);
  }

  std::array<std::uint64_t, kChunkSide * sizeof(Id) / sizeof(std::uint64_t)> words;
};

Chunk::Row row_from(const Block* ids) {
  Chunk::Row row;
  std::memcpy(row.data(), ids, sizeof row);
  return row;
}

Chunk::Row row_from(const std::uint8_t* ids) {
  using Narrow = std::uint8_t __attribute__((vector_size(kChunkSide)));
  using Wide = std::uint16_t __attribute__((vector_size(2 * kChunkSide)));
  Narrow bytes;
  std::memcpy(&bytes, ids, sizeof bytes);
  const Wide widened = __builtin_convertvector(bytes, Wide);  // GCC does not vectorise a loop this short.
  Chunk::Row row;
  std::memcpy(row.data(), &widened, sizeof row);
  return row;
}

}  // namespace

Chunk::Chunk(const Cells& cells) { pack(cells); }
Chunk::Chunk(const ByteCells& cells) { pack(cells); }

template <class Id>
void Chunk::pack(const std::array<Id, kCellsPerChunk>& cells) {
  if (std::memcmp(cells.data(), &cells[1], sizeof cells - sizeof(Id)) == 0) {
    only_row_.fill(static_cast<Block>(cells[0]));
    return;
  }
  mixed_ = std::make_shared<Mixed>();
  const auto row_at = [&](int place) { return &cells[place * kChunkSide]; };
  std::array<std::uint16_t, 1 << kRowHashBits> slots{};  // A hash table of 1 + the number of each distinct row.
  std::array<std::uint8_t, kRowCount> first_places;      // Where each distinct row first occurs.
  std::uint16_t count = 0;
  for (int place = 0; place < kRowCount; ++place) {
    const RowWords row(row_at(place));
    std::size_t at = row.hash();
    while (slots[at] != 0 && !(row == RowWords(row_at(first_places[slots[at] - 1])))) at = (at + 1) % slots.size();
    if (slots[at] == 0) {
      first_places[count] = static_cast<std::uint8_t>(place);
      slots[at] = ++count;
    }
    mixed_->numbers[place] = static_cast<std::uint8_t>(slots[at] - 1);
  }
  mixed_->rows.reserve(count);
  for (int number = 0; number < count; ++number) mixed_->rows.push_back(row_from(row_at(first_places[number])));
}

void Chunk::set(int index, Block block) {
  constexpr std::size_t kSpareRows = 16;  // Doubling would leave much of a large world's memory unused.
  if (at(index) == block) return;
  if (!mixed_) mixed_ = std::make_shared<Mixed>(Mixed{{only_row_}});
  Mixed& mixed = unshared(mixed_);
  const int place = index >> kChunkShift;
  std::uint8_t& number = mixed.numbers[place];
  const auto is_shared = [&] {
    std::uint8_t uses = 0;  // A byte is quick to count in. 256 uses give 0, which is not 1 either.
    for (const std::uint8_t other : mixed.numbers) uses = static_cast<std::uint8_t>(uses + (other == number ? 1 : 0));
    return uses != 1;
  };
  if (std::exchange(mixed.last_changed, place) != place && is_shared()) {
    if (mixed.rows.size() == mixed.rows.capacity()) mixed.rows.reserve(mixed.rows.size() + kSpareRows);
    mixed.rows.push_back(mixed.rows[number]);
    number = static_cast<std::uint8_t>(mixed.rows.size() - 1);
  }
  mixed.rows[number][index & (kChunkSide - 1)] = block;
}

void Chunk::prefetch() const {
  constexpr std::size_t kLineBytes = 64;
  if (!mixed_) return;
  for (const auto bytes :
       {std::as_bytes(std::span<const std::uint8_t>(mixed_->numbers)), std::as_bytes(distinct_rows())})
    for (std::size_t at = 0; at < bytes.size(); at += kLineBytes) __builtin_prefetch(&bytes[at]);
}

Chunk::Cells Chunk::unpacked() const {
  Cells cells;
  for (int index = 0; index < kCellsPerChunk; index += kChunkSide) std::memcpy(&cells[index], &row(index), sizeof(Row));
  return cells;
}

}  // namespace softvox
