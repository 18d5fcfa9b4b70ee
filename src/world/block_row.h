// A row of 16 blocks along x, and its ids split into bytes, which is how chunks and most files store them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "world/block.h"

namespace softvox {

inline constexpr int kChunkShift = 4;
inline constexpr int kChunkSide = 1 << kChunkShift;

using BlockRow = std::array<Block, kChunkSide>;

/// The low or the high byte of each id in a row.
using ByteRow = std::array<std::uint8_t, kChunkSide>;

enum class IdByte : std::uint8_t { low, high };

constexpr std::uint8_t byte_of(Block block, IdByte byte) {
  return static_cast<std::uint8_t>(id_of(block) >> (byte == IdByte::high ? 8 : 0));
}

constexpr Block block_of_bytes(std::uint8_t low, std::uint8_t high) { return static_cast<Block>(low | high << 8); }

// The two functions below use the compiler's vectors, since GCC does not vectorise loops this short.
using ByteVector = std::uint8_t __attribute__((vector_size(sizeof(ByteRow))));

/// `blocks` points to a row.
inline ByteRow bytes_of_row(const Block* blocks, IdByte byte) {
  std::array<ByteVector, 2> halves;
  std::memcpy(halves.data(), blocks, sizeof halves);
  const auto& [left, right] = halves;
  return std::bit_cast<ByteRow>(
      byte == IdByte::low
          ? __builtin_shufflevector(left, right, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30)
          : __builtin_shufflevector(left, right, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31));
}

inline BlockRow row_of_bytes(const ByteRow& low_bytes, const ByteRow& high_bytes) {
  const auto low = std::bit_cast<ByteVector>(low_bytes);
  const auto high = std::bit_cast<ByteVector>(high_bytes);
  return std::bit_cast<BlockRow>(
      std::array{__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
                 __builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)});
}

}  // namespace softvox
