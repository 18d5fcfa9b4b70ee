#pragma once

#include <cstring>

#include "tile.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Replaces each index in `cells` by that entry of `table`.
///
/// Plain loads in a pass of their own are twice as fast as the gather instruction on AMD's processors, and many times
/// as fast on Intel's older ones. Going by pairs halves the loads of indices and the stores.
[[gnu::noinline]] inline void fetch(const Pixel* table, CellSet cells, Plane<Words>& plane) {
  static_assert(std::endian::native == std::endian::little);
  auto* bytes = reinterpret_cast<unsigned char*>(plane.vectors.data());
  for_each_bit(cells, [&](int cell) {
    for (int first = 0; first < kCellSamples; first += 2) {
      unsigned char* at = bytes + (cell * kCellSamples + first) * sizeof(Pixel);
      std::uint64_t pair = 0;
      std::memcpy(&pair, at, sizeof pair);
      pair = table[static_cast<std::uint32_t>(pair)] | std::uint64_t{table[pair >> 32]} << 32;
      asm("" : "+r"(pair));  // Keeps the compiler from making vectors of it again.
      std::memcpy(at, &pair, sizeof pair);
    }
  });
}

/// A layer's texels at a spot, given those that were just fetched for its faces.
inline Words texels_at(const Layer& layer, Spot spot, const Plane<Words>& of_faces) {
  return choose(lacks(layer.surface[spot], Surface::kFetched), of_faces[spot], layer.fetched_texel[spot]);
}

}  // namespace softvox::raster::SOFTVOX_ISA
