// Loops over the set bits of words, which is how the kernel goes through sets of stamps, faces and nodes.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "kernel/simd/inlining.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Calls `visit` with the number of each set bit, from the lowest.
template <class Bits, class Visit>
SOFTVOX_INLINE inline void for_each_bit(Bits bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Returns all bits if `condition` holds and none otherwise, in a way that the compiler cannot turn back into a branch.
template <class Word = std::uint32_t>
Word all_bits_if(bool condition) {
  Word bits = condition ? ~Word{0} : 0;
  asm("" : "+r"(bits));
  return bits;
}

/// Calls `visit(item, bit)` for each set bit in the `bits` of each item. Every item must have a bit set, and the item
/// after the last must be readable. Two nested loops would have an end to mispredict for each item, and this has only
/// one.
template <class Item, class Visit>
SOFTVOX_INLINE inline void for_each_bit_of(std::span<const Item> items, const Visit& visit) {
  const Item* const end = items.data() + items.size();
  std::uint64_t bits = items.data()->bits;
  for (const Item* item = items.data(); item != end;) {
    visit(*item, static_cast<unsigned>(__builtin_ctzll(bits)));
    bits &= bits - 1;
    const auto if_done = all_bits_if<std::uint64_t>(bits == 0);
    bits |= item[1].bits & if_done;
    item = reinterpret_cast<const Item*>(reinterpret_cast<const char*>(item) + (sizeof(Item) & if_done));
  }
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
