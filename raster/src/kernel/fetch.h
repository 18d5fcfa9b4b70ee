#pragma once

#include <cstring>

#include "tile.h"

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

/// A layer's texels at a spot, given those that were just fetched for its faces.
inline Words texels_at(const Layer& layer, Spot spot, const Plane<Words>& of_faces) {
  return choose(lacks(layer.surface[spot], Surface::kFetched), of_faces[spot], layer.fetched_texel[spot]);
}

}  // namespace softvox::raster::SOFTVOX_ISA
