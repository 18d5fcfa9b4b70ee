// The parts of a tile. A tile is 8 by 8 stamps, and a stamp is 4 by 4 samples. So one 64-bit word names any set of a
// tile's stamps, and one AVX-512 vector holds a stamp. With narrower vectors, a stamp is two or four packets.
#pragma once

#include <array>
#include <cstdint>

#include "kernel/simd/bit_loops.h"
#include "kernel/simd/vectors.h"
#include "set_up.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// A bit for each stamp of a tile, row by row from the top left.
using StampSet = std::uint64_t;

inline constexpr StampSet kAllStamps = ~StampSet{0};
inline constexpr StampSet kFirstRow = 0xFF;
inline constexpr StampSet kFirstColumn = 0x0101010101010101;

/// Returns `stamps` if `condition` holds and no stamps otherwise, without a branch.
constexpr StampSet stamps_if(bool condition, StampSet stamps) {
  return stamps & (StampSet{0} - static_cast<StampSet>(condition));
}

/// Returns the first stamp of each row that has any of `stamps`. A row is a byte, and adding 0x7F to its low seven bits
/// carries into its top bit if any of them is set.
constexpr StampSet rows_of(StampSet stamps) {
  constexpr StampSet kLowBits = kFirstColumn * 0x7F;
  return (((stamps & kLowBits) + kLowBits) | stamps) >> 7 & kFirstColumn;
}

inline constexpr int kStampSamples = kStampSide * kStampSide;
inline constexpr float kToStampMiddle = (kStampSide - 1) / 2.0F;  ///< In samples, from a stamp's first sample.
inline constexpr int kStampCount = kTileStamps * kTileStamps;
inline constexpr unsigned kVectorsPerStamp = kStampSamples / kLanes;

/// Names the samples that one vector holds: a whole stamp, or one or two of its rows.
struct Packet {
  std::size_t stamp;
  std::size_t part;  ///< Which of the stamp's vectors it is.
};

template <class Visit>
SOFTVOX_INLINE inline void for_each_packet(StampSet stamps, const Visit& visit) {
  for (; stamps != 0; stamps &= stamps - 1)
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kVectorsPerStamp; ++part)
      visit(Packet{static_cast<unsigned>(std::countr_zero(stamps)), part});
}

/// A value for each sample of a tile. There is room for one stamp more, since arrays that are a multiple of 4 KiB apart
/// would compete for the same sets of the first cache.
template <class Vector>
struct PerSample {
  std::array<Vector, (kStampCount + 1) * kVectorsPerStamp> vectors;

  Vector& operator[](Packet packet) { return vectors[packet.stamp * kVectorsPerStamp + packet.part]; }
  const Vector& operator[](Packet packet) const { return vectors[packet.stamp * kVectorsPerStamp + packet.part]; }
};

/// A value for each column of a tile's samples. All packets of a stamp span the same columns.
struct PerColumn {
  std::array<Floats, kTileStamps> vectors;

  Floats& operator[](Packet packet) { return vectors[packet.stamp % kTileStamps]; }
  const Floats& operator[](Packet packet) const { return vectors[packet.stamp % kTileStamps]; }
};

/// A value for each row of a tile's samples.
template <class Value>
struct PerRow {
  std::array<Value, kTileStamps * kVectorsPerStamp> vectors;

  Value& operator[](Packet packet) { return vectors[packet.stamp / kTileStamps * kVectorsPerStamp + packet.part]; }
  const Value& operator[](Packet packet) const {
    return vectors[packet.stamp / kTileStamps * kVectorsPerStamp + packet.part];
  }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
