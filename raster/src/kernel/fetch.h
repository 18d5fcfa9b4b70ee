// Ways to read the atlas that are quicker than a gather.
#pragma once

#include <cstring>

#include "colour.h"
#include "register_table.h"
#include "softvox/raster/atlas.h"
#include "softvox/raster/surface.h"
#include "texel.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Replaces each index of a spot, which is signed, by that entry of `table`.
///
/// Plain loads are twice as fast as the gather instruction on AMD's processors, and many times as fast on Intel's older
/// ones. They leave the vector units free, so callers do other work in the same loop. They must not read the result
/// there: a vector load would wait for these stores.
inline void fetch(const Pixel* table, Words& indices) {
  auto* bytes = reinterpret_cast<unsigned char*>(&indices);
#pragma GCC unroll 16
  for (unsigned char* at = bytes; at < bytes + sizeof indices; at += sizeof(Pixel)) {
    std::int32_t index = 0;
    std::memcpy(&index, at, sizeof index);
    Pixel texel = table[index];
    asm("" : "+r"(texel));  // Keeps the compiler from making vectors of it again.
    std::memcpy(at, &texel, sizeof texel);
  }
}

/// The full-size texels of one tile that has an Atlas::Palette.
class PaletteTexels {
 public:
  /// Gives `change(texels)` in place of the texels.
  template <class Change = std::identity>
  explicit PaletteTexels(const Atlas::Palette& palette, const Change& change = {})
      : numbers_(palette.numbers.data()), colours_(palette.colours.data(), change) {}

  /// At an upright place. A word of numbers holds half of a row.
  Words at(const FacePlace& place) const {
    const Words word = merge_bits(1, place.u >> (kFractionBits - 1), place.v >> (kFractionBits - 5));
    return colours_.at(numbers_.at(word) >> (place.u >> (kFractionBits - 6) & 28));
  }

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

  /// The same of the full-size texel at an upright place.
  Signs solid_at(const TexelFinder& finder, const FacePlace& place, const Words& surface) const {
    if (!in_registers_) return solid_at(finder.index(place, surface));
    return {rows_.at(place.v >> (kFractionBits - 4)) << (place.u >> (kFractionBits - 5) & 30)};
  }

 private:
  static constexpr Atlas::SolidRows kNoRows{};

  const Pixel* texels_;
  bool in_registers_;
  RegisterTable<Atlas::kSmallTileSize> rows_;
};

}  // namespace softvox::raster::SOFTVOX_ISA
