// Two ways to read texels that are quicker than a gather instruction: plain loads, and shuffles of a palette in
// registers.
#pragma once

#include <cstring>

#include "atlas_layout.h"
#include "kernel/shade/texel_address.h"
#include "kernel/simd/channels.h"
#include "kernel/simd/register_table.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Replaces each signed index in `indices` by that entry of `table`.
///
/// Plain loads are twice as fast as the gather instruction on AMD's processors, and many times as fast on Intel's older
/// ones. They leave the vector units free, so callers do other work in the same loop. But a caller must not read the
/// result in that loop, since a vector load would stall on these narrow stores.
inline void fetch(const Pixel* table, Words& indices) {
  auto* bytes = reinterpret_cast<unsigned char*>(&indices);
#pragma GCC unroll 16
  for (unsigned char* at = bytes; at < bytes + sizeof indices; at += sizeof(Pixel)) {
    std::int32_t index = 0;
    std::memcpy(&index, at, sizeof index);
    Pixel texel = table[index];
    asm("" : "+r"(texel));  // This keeps the compiler from turning the loop into a gather.
    std::memcpy(at, &texel, sizeof texel);
  }
}

/// Finds which of a palette's colours a full-size texel has.
class ColourNumbers {
 public:
  explicit ColourNumbers(const AtlasLayout::Palette& palette) : numbers_(palette.numbers.data()) {}

  /// Takes upright coordinates, and returns indices for a PerColour, which ignores all but their lowest four bits. Each
  /// word of the table holds half of a row of texels.
  Words at(const FaceUv& uv) const {
    const Words word = merge_bits(1, uv.u >> (kFractionBits - 1), uv.v >> (kFractionBits - 5));
    return numbers_.at(word) >> (uv.u >> (kFractionBits - 6) & 28);
  }

 private:
  RegisterTable<32> numbers_;
};

/// A word for each colour of a palette.
using PerColour = RegisterTable<16>;

}  // namespace softvox::raster::SOFTVOX_KERNEL
