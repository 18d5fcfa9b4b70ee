// Reads the records that lit_record.h describes: one for each sample of mixed stamps, or one for a whole patch.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "kernel/context.h"
#include "kernel/shade/lit_faces.h"
#include "kernel/shade/sample_sources.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The atlas tiles that the frame shows for those of `surface`. Frames swap so few tiles that comparing with each is
/// quicker than a table.
inline Words shown_tiles(std::span<const TileSwap> swaps, const Words& surface) {
  const Ints tiles = as<Ints>(surface & SurfaceWord::kTileMask);
  Ints shown = tiles;
  for (const TileSwap& swap : swaps) shown = choose(as_mask(tiles == swap.tile), Ints(swap.shown), shown);
  return as<Words>(shown);
}

/// The four words of each lane's record.
struct LaneRecords {
  Words blue;
  Words green;
  Words red;
  Words surface;
};

/// Interleaves the low or the high halves of each four lanes of two vectors, in runs of `run` lanes.
template <unsigned half, unsigned run, std::size_t... lanes>
Words interleaved(const Words& one, const Words& two, std::index_sequence<lanes...> /*all*/) {
  return as<Words>(Floats(__builtin_shufflevector(
      as<Floats>(one).data, as<Floats>(two).data,
      lanes / 4 * 4 + 2 * half + (run == 1 ? lanes % 4 / 2 : lanes % 2) + lanes / run % 2 * kLanes...)));
}

/// One lane of a vector in memory.
using LaneOffset [[gnu::may_alias]] = std::uint32_t;

/// Loads the records of every fourth lane, from the one whose offset is at `offsets`, side by side into one vector.
inline Words load_every_fourth(const std::uint32_t* records, const LaneOffset* offsets) {
#if defined(__AVX2__)
  const auto record = [&](int lane) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(records + offsets[lane]));
  };
#endif
#if defined(__AVX512F__)
  const __m512i two = _mm512_inserti32x4(_mm512_castsi128_si512(record(0)), record(4), 1);
  return _mm512_inserti32x4(_mm512_inserti32x4(two, record(8), 2), record(12), 3);
#elif defined(__AVX2__)
  return _mm256_inserti128_si256(_mm256_castsi128_si256(record(0)), record(4), 1);
#else
  return Words::load_unaligned(records + offsets[0]);
#endif
}

/// Where in the table each sample's record is. A cross or a general quad has none, and gets some other's.
inline Words record_offsets(int last_record, const Words& surface) {
  static_assert(LitRecord::kWords == 1 << 2);
  const Words numbers = as<Words>(swapped_halves(as<Halves>(surface))) & LitRecord::number_in(~0U);
  return as<Words>(min(as<Ints>(numbers), Ints(last_record))) << 2;
}

/// Loads the records at `offsets`. Each four lanes are a square of four records by four words, which two rounds of
/// shuffles transpose.
SOFTVOX_INLINE inline LaneRecords load_records(const std::uint32_t* records, const Words& offsets) {
  constexpr auto kAll = std::make_index_sequence<kLanes>();
  const auto* const lanes = reinterpret_cast<const LaneOffset*>(&offsets);
  const std::array rows{load_every_fourth(records, lanes), load_every_fourth(records, lanes + 1),
                        load_every_fourth(records, lanes + 2), load_every_fourth(records, lanes + 3)};
  const Words low01 = interleaved<0, 1>(rows[0], rows[1], kAll);
  const Words low23 = interleaved<0, 1>(rows[2], rows[3], kAll);
  const Words high01 = interleaved<1, 1>(rows[0], rows[1], kAll);
  const Words high23 = interleaved<1, 1>(rows[2], rows[3], kAll);
  return {interleaved<0, 2>(low01, low23, kAll), interleaved<1, 2>(low01, low23, kAll),
          interleaved<0, 2>(high01, high23, kAll), interleaved<1, 2>(high01, high23, kAll)};
}

/// The record of a patch.
struct PatchRecord {
  std::uint32_t blue;
  std::uint32_t green;
  std::uint32_t red;
  std::uint32_t surface;

  PatchRecord(const Job& job, std::uint32_t word) : surface(lit_face_surface(job, word)) {
    const std::uint32_t* const record = lit_record_of(job, word);
    blue = record[0];
    green = record[1];
    red = record[2];
  }

  /// Whether it lies wholly in the sun or wholly in shadow.
  bool has_even_sun() const { return surface >> LitRecord::kSunnyShift == 0 || is_sunny(); }
  bool is_sunny() const { return surface >> LitRecord::kSunnyShift == 255; }

  /// Whether all of it has the same light.
  bool is_even() const {
    return blue == std::rotl(blue, 8) && green == std::rotl(green, 8) && red == std::rotl(red, 8) && has_even_sun();
  }

  Pixel corner(int index) const {
    return (blue >> 8 * index & 255) | (green >> 8 * index & 255) << 8 | (red >> 8 * index & 255) << 16;
  }
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
