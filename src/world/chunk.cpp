#include "world/chunk.h"

#include <algorithm>
#include <cstring>
#include <span>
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

/// Lists one byte of the ids in the rows at some places.
template <class Id>
std::vector<ByteRow> rows_at(const std::array<Id, kCellsPerChunk>& cells, std::span<const std::uint8_t> places,
                             IdByte byte) {
  std::vector<ByteRow> rows(places.size());
  std::ranges::transform(places, rows.begin(), [&](int place) {
    ByteRow row;
    if constexpr (std::is_same_v<Id, Block>)
      row = bytes_of_row(&cells[place * kChunkSide], byte);
    else
      std::memcpy(row.data(), &cells[place * kChunkSide], sizeof row);
    return row;
  });
  return rows;
}

/// Appends a copy of one of the rows.
void repeat_row(std::vector<ByteRow>& rows, std::size_t number) {
  constexpr std::size_t kSpareRows = 16;  // Doubling would leave much of a large world's memory unused.
  if (rows.size() == rows.capacity()) rows.reserve(rows.size() + kSpareRows);
  rows.push_back(rows[number]);
}

}  // namespace

Chunk::Chunk(const Cells& cells) { pack(cells); }
Chunk::Chunk(const ByteCells& cells) { pack(cells); }

template <class Id>
void Chunk::pack(const std::array<Id, kCellsPerChunk>& cells) {
  if (std::memcmp(cells.data(), &cells[1], sizeof cells - sizeof(Id)) == 0)
    return fill_only_row(static_cast<Block>(cells[0]));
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
  const std::span places(first_places.data(), count);
  mixed_->low = rows_at(cells, places, IdByte::low);
  if constexpr (std::is_same_v<Id, Block>) {
    const auto is_wide = [&](int place) { return bytes_of_row(row_at(place), IdByte::high) != ByteRow{}; };
    if (std::ranges::any_of(places, is_wide)) mixed_->high = rows_at(cells, places, IdByte::high);
  }
}

void Chunk::set(int index, Block block) {
  if (at(index) == block) return;
  if (!mixed_) {
    mixed_ = std::make_shared<Mixed>(Mixed{{only_low_}, {}});
    if (only_high_[0] != 0) mixed_->high = {only_high_};
  }
  Mixed& mixed = unshared(mixed_);
  const int place = index >> kChunkShift;
  std::uint8_t& number = mixed.numbers[place];
  const auto is_shared = [&] {
    std::uint8_t uses = 0;  // A byte is quick to count in. 256 uses give 0, which is not 1 either.
    for (const std::uint8_t other : mixed.numbers) uses = static_cast<std::uint8_t>(uses + (other == number ? 1 : 0));
    return uses != 1;
  };
  if (std::exchange(mixed.last_changed, place) != place && is_shared()) {
    repeat_row(mixed.low, number);
    if (!mixed.high.empty()) repeat_row(mixed.high, number);
    number = static_cast<std::uint8_t>(mixed.low.size() - 1);
  }
  const int x = index & (kChunkSide - 1);
  mixed.low[number][x] = byte_of(block, IdByte::low);
  if (mixed.high.empty() && byte_of(block, IdByte::high) == 0) return;
  mixed.high.resize(mixed.low.size());
  mixed.high[number][x] = byte_of(block, IdByte::high);
}

void Chunk::prefetch() const {
  constexpr std::size_t kLineBytes = 64;
  if (!mixed_) return;
  for (const auto bytes : {std::as_bytes(std::span<const std::uint8_t>(mixed_->numbers)),
                           std::as_bytes(std::span<const ByteRow>(mixed_->low))})
    for (std::size_t at = 0; at < bytes.size(); at += kLineBytes) __builtin_prefetch(&bytes[at]);
}

Chunk::Cells Chunk::unpacked() const {
  Cells cells;
  for (int index = 0; index < kCellsPerChunk; index += kChunkSide)
    std::memcpy(&cells[index], row(index).data(), sizeof(BlockRow));
  return cells;
}

}  // namespace softvox
