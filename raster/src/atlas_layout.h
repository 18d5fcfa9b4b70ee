// How an Atlas keeps its texels in memory. atlas_layout.cpp writes them, and the kernel reads them.
//
// All mipmap levels of an atlas tile are interleaved in rows of twice the tile's width: level 0 takes the columns 2k,
// level 1 the columns 4k + 1, level 2 the columns 8k + 3, and so on. Finding a texel of any level then takes only
// masks. The usual layout, one level after another, would take a different shift in each lane, which SSE does not have.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "softvox/raster/pixels.h"

namespace softvox::raster {

class AtlasLayout {
 public:
  /// Atlas tiles of this size are also kept in two forms that fit in a few vector registers.
  static constexpr int kSmallTileSize = 16;

  /// The first form has a bit for each texel of the levels 0 to 2, which is set if its alpha is at least one half.
  /// There is a word for each full-size row. Counted from the highest, its bit `(16 + u) >> level` is for the texel
  /// that covers the full-size column u.
  using SolidRows = std::array<std::uint32_t, kSmallTileSize>;

  /// The second form holds the full-size texels of an atlas tile that has at most 16 colours.
  struct Palette {
    std::array<std::uint32_t, 32> numbers;  ///< Each texel's index in `colours`: four bits each, from the lowest up.
    std::array<Pixel, 16> colours;
  };

  /// Each of `tiles` is scaled to a side of 2 to the power `size_shift`.
  AtlasLayout(int size_shift, std::span<const Texture> tiles);

  int size_shift() const { return size_shift_; }
  int tile_size() const { return 1 << size_shift_; }
  int tile_count() const { return static_cast<int>(texels_.size() >> (2 * size_shift_ + 1)); }

  const Pixel* texels() const { return texels_.data(); }

  /// Where in texels() the texel is that Atlas::texel() describes.
  std::size_t index(int tile, int u, int v, int step) const {
    return (((static_cast<std::size_t>(tile) << size_shift_) + (v & -step)) << (size_shift_ + 1)) + 2 * (u & -step) +
           step - 1;
  }

  /// The atlas must have small tiles.
  const SolidRows& solid_rows(int tile) const { return small_tiles_[tile].solid_rows; }

  /// Returns null unless the atlas tile is small and has at most 16 colours.
  const Palette* palette(int tile) const {
    return !small_tiles_.empty() && small_tiles_[tile].has_palette ? &small_tiles_[tile].palette : nullptr;
  }

 private:
  struct TexelSum;

  struct SmallTile {
    SolidRows solid_rows;
    Palette palette;
    bool has_palette;
  };

  void fill_plain(int tile, Pixel colour);
  void fill_scaled(int tile, const Texture& source);
  void add_mipmap(int tile, int step, std::span<const TexelSum> sums, bool has_holes);
  SmallTile small_form_of(int tile) const;

  int size_shift_;
  std::vector<Pixel> texels_;
  std::vector<SmallTile> small_tiles_;
};

}  // namespace softvox::raster
