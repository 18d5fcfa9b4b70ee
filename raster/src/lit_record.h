// How LitSurfaces keeps a surface: in four words, which shading reads with one load for each sample.
#pragma once

#include <cstdint>

#include "softvox/raster/lit_surfaces.h"
#include "surface_word.h"

namespace softvox::raster {

struct LitRecord {
  /// Each of the first three words has one channel of the light, with a byte for each corner. The last is laid out like
  /// a SurfaceWord, with the atlas tile in its place.
  static constexpr int kWords = 4;
  static constexpr int kSurfaceWord = 3;
  static constexpr std::uint32_t kFallingDiagonals = SurfaceWord::kShadow;
  static constexpr int kSunnyShift = 16;
  static constexpr int kDappledShift = 24;

  /// A face's own word keeps these. Its other bits are the record's number: the low half of that in place of the light,
  /// and the rest in place of the tile.
  static constexpr std::uint32_t kFaceBits = SurfaceWord::kWater | SurfaceWord::kMirrored;

  /// The word of a cross or a general quad has no record, and holds an EvenLight.
  static constexpr std::uint32_t kOneThird = EvenLight::kOneThird;
  static constexpr std::uint32_t kTwoThirds = EvenLight::kTwoThirds;
  static constexpr std::uint32_t kOnlyInShadow = EvenLight::kOnlyInShadow;

  /// Of one word or a vector of them.
  template <class Word>
  [[gnu::always_inline]] static Word number_in(const Word& surface) {
    return surface >> 16 | (surface & SurfaceWord::kTileMask) << 16;
  }

  static const std::uint32_t* words_of(const LitSurfaces& surfaces) { return surfaces.records_.front().data(); }
  static int last_number_of(const LitSurfaces& surfaces) { return static_cast<int>(surfaces.records_.size()) - 1; }
  static int highest_tile_of(const LitSurfaces& surfaces) { return surfaces.highest_tile_; }
};

}  // namespace softvox::raster
