// The kernel's vector types, and the few operations that need care to give the same bits on every instruction set.
//
// Nothing in the kernel may use xsimd's fma, reciprocal, rsqrt, `/`, sqrt or transcendental functions, since they round
// differently from one instruction set to the next. Each sample's values are computed from its own position, never by
// stepping from another lane's, so the width of a vector changes nothing.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "kernel/simd/inlining.h"

// GCC 12 mistakes the "undefined" vectors in its own AVX-512 header for faults.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <xsimd/xsimd.hpp>
#pragma GCC diagnostic pop

namespace softvox::raster::SOFTVOX_KERNEL {

using Arch = xsimd::SOFTVOX_XSIMD_ARCH;
using Floats = xsimd::batch<float, Arch>;
using Ints = xsimd::batch<std::int32_t, Arch>;
using Words = xsimd::batch<std::uint32_t, Arch>;
using Halves = xsimd::batch<std::uint16_t, Arch>;  ///< Two 16-bit values in each lane.
using SignedHalves = xsimd::batch<std::int16_t, Arch>;
using Mask = Floats::batch_bool_type;

inline constexpr int kLanes = Floats::size;
inline constexpr bool kHasMaskRegisters = kLanes == 16;  ///< Only AVX-512 has them.

/// Reads the same bits as another type of vector.
template <class To, class Value>
To as(const xsimd::batch<Value, Arch>& from) {
  return xsimd::bitwise_cast<typename To::value_type>(from);
}

/// The low 16 bits of products that may be far larger. Signed numbers give the same bits. With unsigned ones, xsimd
/// multiplies plain ints on SSE2, and those must not overflow.
inline Halves wrapping_product(const Halves& a, const Halves& b) {
  return as<Halves>(as<SignedHalves>(a) * as<SignedHalves>(b));
}

/// A number of bits to shift by, that is not known when compiling. From AVX2 on, a count in each lane is the quicker.
using ShiftCount = std::conditional_t<kLanes >= 8, Words, int>;

template <class Value>
Mask as_mask(const xsimd::batch_bool<Value, Arch>& from) {
  return xsimd::batch_bool_cast<float>(from);
}

/// Takes `yes` in the lanes of `mask`, and `no` in the others.
template <class Value>
xsimd::batch<Value, Arch> choose(const Mask& mask, const xsimd::batch<Value, Arch>& yes,
                                 const xsimd::batch<Value, Arch>& no) {
  using Vector = xsimd::batch<Value, Arch>;
#if defined(__SSE2__) && !defined(__SSE4_1__)
  return as<Vector>(as<Floats>(no) ^ (Floats(mask.data) & (as<Floats>(yes) ^ as<Floats>(no))));
#else
  return as<Vector>(select(mask, as<Floats>(yes), as<Floats>(no)));
#endif
}

/// The minimum and maximum. SSE2 has an instruction for each, but xsimd's own functions take seven there.
inline SignedHalves lesser(const SignedHalves& one, const SignedHalves& other) {
#if defined(__SSE2__) && !defined(__AVX__)
  return _mm_min_epi16(one, other);
#else
  return min(one, other);
#endif
}
inline SignedHalves greater(const SignedHalves& one, const SignedHalves& other) {
#if defined(__SSE2__) && !defined(__AVX__)
  return _mm_max_epi16(one, other);
#else
  return max(one, other);
#endif
}

/// The lanes in which none of `bits` is set.
inline Mask lacks(const Words& words, std::uint32_t bits) {
#if defined(__AVX512F__)
  return _mm512_testn_epi32_mask(words, Words(bits));
#else
  return as_mask((words & bits) == 0);
#endif
}

/// The lanes in which `one` or `other` has none of `bits` set. Only the lowest 15 bits may be asked for.
inline Mask either_lacks(const Words& one, const Words& other, std::uint32_t bits) {
  if constexpr (kHasMaskRegisters) return lacks(one, bits) | lacks(other, bits);
  return as_mask(as<Words>(lesser(as<SignedHalves>(one & bits), as<SignedHalves>(other & bits))) == 0);
}

/// Takes `bits` from `one`, and all other bits from `other`.
inline Words merge_bits(std::uint32_t bits, const Words& one, const Words& other) {
#if defined(__AVX512F__)
  return _mm512_ternarylogic_epi32(other, one, Words(bits), 0xD8);
#else
  return (one & bits) | (other & ~bits);
#endif
}

/// Rearranges the two halves of each lane. `low` and `high` say which half each takes: 0 the low one, and 1 the high.
template <unsigned low, unsigned high>
Halves shuffled_halves(const Words& words) {
  using Plain [[gnu::vector_size(sizeof(Words))]] = std::uint16_t;
  const auto halves = reinterpret_cast<Plain>(words.data);
  return [&]<std::size_t... places>(std::index_sequence<places...>) {
    return reinterpret_cast<Halves::register_type>(
        __builtin_shufflevector(halves, halves, places / 2 * 2 + std::array{low, high}[places % 2]...));
  }
  (std::make_index_sequence<Halves::size>());
}
inline Halves low_half_twice(const Words& words) { return shuffled_halves<0, 0>(words); }
inline Halves swapped_halves(const Halves& halves) { return shuffled_halves<1, 0>(as<Words>(halves)); }

/// Stores `value` in the lanes of `mask`, and leaves the others as they are.
template <class Vector>
void store_where(const Mask& mask, Vector& place, const Vector& value) {
#if defined(__AVX512F__)
  _mm512_mask_store_epi32(&place, mask.data, as<Words>(value));
#else
  place = choose(mask, value, place);
#endif
}

/// Stands for a Mask that is known to have every lane set, so that generic code compiles to no masking at all.
struct Everywhere {
  Mask operator&(const Mask& other) const { return other; }
};

template <class Vector>
Vector choose(Everywhere /*mask*/, const Vector& yes, const Vector& /*no*/) {
  return yes;
}

template <class Vector>
void store_where(Everywhere /*mask*/, Vector& place, const Vector& value) {
  place = value;
}

/// A condition that is held in the sign bit of each lane. Such conditions are combined in the vector units, which is
/// quicker than making a mask of each.
struct Signs {
  Words bits;

  /// A difference of floats is negative exactly when the first is less, and two equal floats give +0.
  static Signs less(const Floats& one, const Floats& other) { return {as<Words>(one - other)}; }
  /// The same as less(), provided that either is positive. Floats then compare as their bits do, and processors have
  /// more units for integers than for adding floats. With AVX-512 a comparison gives a mask, which would have to be
  /// turned back.
  static Signs less_if_positive(const Floats& one, const Floats& other) {
    if constexpr (kHasMaskRegisters) return less(one, other);
    return {as<Words>(xsimd::bitwise_cast(as<Ints>(one) < as<Ints>(other)))};
  }

  static Signs flag(const Words& words, std::uint32_t bit) { return {words << std::countl_zero(bit)}; }
  static Signs negative(const Floats& value) { return {as<Words>(value)}; }

  Signs operator&(const Signs& other) const { return {bits & other.bits}; }
  Signs operator^(const Signs& other) const { return {bits ^ other.bits}; }
  Signs and_not(const Signs& other) const { return {bitwise_andnot(bits, other.bits)}; }
  Mask mask() const { return as_mask(as<Ints>(bits) < 0); }
};

/// Returns a bit for each lane that is set.
inline unsigned bits_of(const Mask& mask) { return static_cast<unsigned>(mask.mask()); }

/// A correctly rounded division. xsimd's own is an estimate on NEON, so this divides the registers themselves.
inline Floats divide(const Floats& dividend, const Floats& divisor) { return dividend.data / divisor.data; }

/// Rounds to the nearest integer, with ties to even. Out of range, the result differs between instruction sets.
inline Words rounded(const Floats& value) { return as<Words>(xsimd::nearbyint_as_int(value)); }

/// Rounds towards zero. Out of range, the result differs between instruction sets.
inline Words truncated(const Floats& value) { return as<Words>(xsimd::to_int(value)); }

/// Reads the words as signed.
inline Floats to_floats(const Words& value) { return xsimd::to_float(as<Ints>(value)); }

inline Floats clamp(const Floats& value, float low, float high) { return min(max(value, Floats(low)), Floats(high)); }

/// Each lane holds its own number: 0, 1, 2 and so on.
inline Words lane_numbers() {
  alignas(64) static constexpr std::uint32_t kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return Words::load_aligned(kNumbers);
}

/// Gathers the entries of `table` at signed indices.
inline Words look_up(const std::uint32_t* table, const Words& index) { return Words::gather(table, as<Ints>(index)); }

}  // namespace softvox::raster::SOFTVOX_KERNEL
