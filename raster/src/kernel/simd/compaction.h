// Packs the chosen lanes of vectors into a list, without branches.
#pragma once

#include <array>
#include <cstring>

#include "kernel/simd/vectors.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Writes the lanes of `values` that have a bit in `lanes` to `list`, in order. It may overwrite a whole vector there.
template <class Item>
void store_compacted(unsigned lanes, const Words& values, Item* list) {
  static_assert(sizeof(Item) == sizeof(std::uint32_t));
#if defined(__AVX512F__)
  _mm512_storeu_si512(list, _mm512_mask_compress_epi32(values, static_cast<__mmask16>(lanes), values));
#elif defined(__AVX2__)
  static constexpr auto kOrders = [] {  // For each set of lanes, their numbers in four bits each.
    std::array<std::uint32_t, 1 << kLanes> orders{};
    for (unsigned set = 1; set < orders.size(); ++set)
      orders[set] = orders[set & (set - 1)] << 4 | std::countr_zero(set);
    return orders;
  }();
  const Words order = Words(kOrders[lanes]) >> (lane_numbers() << 2);
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(list), _mm256_permutevar8x32_epi32(values, order));
#else
  std::array<std::uint32_t, kLanes> all;  // xsimd's compress() has a branch for each lane here.
  values.store_unaligned(all.data());
  for (int lane = 0; lane < kLanes; ++lane) {
    std::memcpy(list, &all[lane], sizeof *list);
    list += lanes >> lane & 1;
  }
#endif
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
