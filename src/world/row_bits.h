// Tests on all 16 cells of a chunk's row at once. Each gives a bit for each cell, with the lowest for x = 0.
#pragma once

#include <cstdint>
#include <cstring>

#include "world/chunk.h"

namespace softvox {

/// Half of a row's ids, as a vector of the compiler's.
using HalfRow = std::uint16_t __attribute__((vector_size(kChunkSide)));

inline HalfRow half_of(const BlockRow& row, std::size_t half) {
  HalfRow ids;
  std::memcpy(&ids, &row[half * kChunkSide / 2], sizeof ids);
  return ids;
}

/// `test(half)` compares vectors, and so gives all ones or all zeros for each cell of that half of the row.
template <class Test>
unsigned cells_passing(const Test& test) {
  constexpr HalfRow kBits{1, 2, 4, 8, 16, 32, 64, 128};
  const HalfRow bits =
      (__builtin_convertvector(test(0), HalfRow) & kBits) | (__builtin_convertvector(test(1), HalfRow) & kBits << 8);
  std::array<std::uint64_t, 2> words;
  std::memcpy(words.data(), &bits, sizeof bits);
  // The product's top 16 bits are the sum of the four fields of 16 bits, of which no two have the same bit.
  return static_cast<unsigned>((words[0] | words[1]) * 0x0001'0001'0001'0001 >> 48);
}

/// The cells whose ids are from `first` to `last`.
inline unsigned cells_between(const BlockRow& row, Block first, Block last) {
  const auto extent = static_cast<std::uint16_t>(id_of(last) - id_of(first));
  return cells_passing([&](int half) { return half_of(row, half) - static_cast<std::uint16_t>(first) <= extent; });
}

/// The cells in which two rows hold different blocks.
inline unsigned cells_that_differ(const BlockRow& one, const BlockRow& other) {
  return cells_passing([&](int half) { return half_of(one, half) != half_of(other, half); });
}

}  // namespace softvox
