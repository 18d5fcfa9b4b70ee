// Ways to read the atlas that are quicker than a gather.
#pragma once

#include <cstring>

#include "colour.h"
#include "register_table.h"
#include "softvox/raster/atlas.h"
#include "softvox/raster/surface.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Replaces each index of a spot by that entry of `table`.
///
/// Plain loads are twice as fast as the gather instruction on AMD's processors, and many times as fast on Intel's older
/// ones. They leave the vector units free, so callers do other work in the same loop. They must not read the result
/// there: a vector load would wait for these stores. Going by pairs halves the loads of indices and the stores.
inline void fetch(const Pixel* table, Words& indices) {
  static_assert(std::endian::native == std::endian::little);
  auto* bytes = reinterpret_cast<unsigned char*>(&indices);
#pragma GCC unroll 8
  for (unsigned char* at = bytes; at < bytes + sizeof indices; at += sizeof(std::uint64_t)) {
    std::uint64_t pair = 0;
    std::memcpy(&pair, at, sizeof pair);
    pair = table[static_cast<std::uint32_t>(pair)] | std::uint64_t{table[pair >> 32]} << 32;
    asm("" : "+r"(pair));  // Keeps the compiler from making vectors of it again.
    std::memcpy(at, &pair, sizeof pair);
  }
}

/// The full-size texels of one tile that has an Atlas::Palette.
class PaletteTexels {
 public:
  explicit PaletteTexels(const Atlas::Palette& palette)
      : numbers_(palette.numbers.data()), colours_(palette.colours.data()) {}

  /// `index` is the texel's place in the atlas, where each row has 32 columns and these are the even ones.
  Words at(const Words& index) const { return colours_.at(numbers_.at(index >> 4) >> (index << 1 & 28)); }

 private:
  RegisterTable<32> numbers_;
  RegisterTable<16> colours_;
};

/// Tells the holes of one cut-out tile from its solid texels.
class Holes {
 public:
  /// With no atlas, it is of no use and costs nothing.
  Holes(const Atlas* atlas, std::uint32_t surface)
      : texels_(atlas ? atlas->texels() : nullptr),
        in_registers_(kHasRegisterTables && atlas && atlas->tile_size() == Atlas::kSmallTileSize),
        rows_(in_registers_ ? atlas->solid_rows(static_cast<int>(surface & Surface::kTileMask)).data()
                            : kNoRows.data()) {}

  /// Whether asking costs less than a mispredicted branch round it would.
  bool is_cheap() const { return in_registers_; }

  Signs solid_at(const Words& index) const {
    return {in_registers_ ? rows_.at(index >> 5) << (index & 31) : look_up(texels_, index)};
  }

 private:
  static constexpr Atlas::SolidRows kNoRows{};

  const Pixel* texels_;
  bool in_registers_;
  RegisterTable<Atlas::kSmallTileSize> rows_;
};

}  // namespace softvox::raster::SOFTVOX_ISA
