// A tile is 8 by 8 cells of 4 by 4 samples. These are the ways to name its parts, and to keep values for them.
#pragma once

#include <array>
#include <cstdint>

#include "bits.h"
#include "set_up.h"
#include "simd.h"

namespace softvox::raster::SOFTVOX_ISA {

/// A bit for each cell of a tile, row by row.
using CellSet = std::uint64_t;

inline constexpr CellSet kAllCells = ~CellSet{0};
inline constexpr CellSet kFirstRow = 0xFF;
inline constexpr CellSet kFirstColumn = 0x0101010101010101;

/// `cells` or none, with no branch.
constexpr CellSet cells_if(bool condition, CellSet cells) {
  return cells & (CellSet{0} - static_cast<CellSet>(condition));
}

/// The first cell of each row that has any of `cells`.
constexpr CellSet rows_of(CellSet cells) {
  constexpr CellSet kLowBits = kFirstColumn * 0x7F;
  return (((cells & kLowBits) + kLowBits) | cells) >> 7 & kFirstColumn;
}

inline constexpr int kCellSamples = kCellSide * kCellSide;
inline constexpr float kToCellMiddle = (kCellSide - 1) / 2.0F;  ///< From its first sample.
inline constexpr int kCellCount = kTileCells * kTileCells;
inline constexpr unsigned kVectorsPerCell = kCellSamples / kLanes;

/// One vector of a tile's samples: a cell, or some rows of one.
struct Spot {
  std::size_t cell;
  std::size_t part;
};

template <class Visit>
[[gnu::always_inline]] inline void for_each_spot(CellSet cells, const Visit& visit) {
  for (; cells != 0; cells &= cells - 1)
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kVectorsPerCell; ++part)
      visit(Spot{static_cast<unsigned>(std::countr_zero(cells)), part});
}

/// A value for each sample.
template <class Vector>
struct Plane {
  std::array<Vector, kCellCount * kVectorsPerCell> vectors;

  Vector& operator[](Spot spot) { return vectors[spot.cell * kVectorsPerCell + spot.part]; }
  const Vector& operator[](Spot spot) const { return vectors[spot.cell * kVectorsPerCell + spot.part]; }
};

/// A value for each column of samples. Every vector of a cell spans the same columns.
struct ByColumn {
  std::array<Floats, kTileCells> vectors;

  Floats& operator[](Spot spot) { return vectors[spot.cell % kTileCells]; }
  const Floats& operator[](Spot spot) const { return vectors[spot.cell % kTileCells]; }
};

/// A value for each row of samples.
template <class Value>
struct ByRow {
  std::array<Value, kTileCells * kVectorsPerCell> vectors;

  Value& operator[](Spot spot) { return vectors[spot.cell / kTileCells * kVectorsPerCell + spot.part]; }
  const Value& operator[](Spot spot) const { return vectors[spot.cell / kTileCells * kVectorsPerCell + spot.part]; }
};

}  // namespace softvox::raster::SOFTVOX_ISA
