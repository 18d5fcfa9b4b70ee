#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "softvox/raster/pixels.h"

namespace softvox::raster {

/// The square textures of a grid's faces, each with its own mipmaps. Immutable, so threads may share it.
class Atlas {
 public:
  static constexpr int kMaxTiles = 1024;
  static constexpr int kMinTileSize = 4;
  static constexpr int kMaxTileSize = 128;

  /// Copies `tiles`, each scaled to `tile_size`: a power of two within the limits. Throws std::invalid_argument.
  ///
  /// The mipmaps of a tile whose alpha is only 0 and 255 keep its share of holes.
  Atlas(int tile_size, std::span<const Texture> tiles);

  int tile_size() const { return 1 << size_shift_; }
  int size_shift() const { return size_shift_; }
  int tile_count() const { return static_cast<int>(texels_.size() >> (2 * size_shift_ + 1)); }

  /// The texel that holds (u, v), given in full-size texels, at the level where `step` of them make one: 1, 2, 4...
  Pixel texel(int tile, int u, int v, int step = 1) const { return texels_[index(tile, u, v, step)]; }

  /// All levels of all tiles, as index() lays them out.
  const Pixel* texels() const { return texels_.data(); }

  /// Tiles of this size are also kept in forms that fit a few vector registers.
  static constexpr int kSmallTileSize = 16;

  /// For each row of texels(), a bit for each column whose alpha is at least one half, from the highest bit down.
  using SolidRows = std::array<std::uint32_t, kSmallTileSize>;
  const SolidRows& solid_rows(int tile) const { return small_tiles_[tile].solid_rows; }

  struct Palette {
    std::array<std::uint32_t, 32> numbers;  ///< Four bits for each full-size texel, from the lowest up.
    std::array<Pixel, 16> colours;
  };

  /// Null unless the tile is small and has at most 16 colours.
  const Palette* palette(int tile) const {
    return !small_tiles_.empty() && small_tiles_[tile].has_palette ? &small_tiles_[tile].palette : nullptr;
  }

 private:
  struct SmallTile {
    SolidRows solid_rows;
    Palette palette;
    bool has_palette;
  };

  /// The levels are interleaved in rows of twice the tile's width: level 0 in the columns 2k, level 1 in 4k + 1, level
  /// 2 in 8k + 3. An address then takes only masks, where the usual layout takes a shift by lane that SSE lacks.
  std::size_t index(int tile, int u, int v, int step) const {
    return (((static_cast<std::size_t>(tile) << size_shift_) + (v & -step)) << (size_shift_ + 1)) + 2 * (u & -step) +
           step - 1;
  }
  void add_mipmap(int tile, int step, bool has_holes);
  SmallTile small_form_of(int tile) const;

  int size_shift_;
  std::vector<Pixel> texels_;
  std::vector<SmallTile> small_tiles_;
};

}  // namespace softvox::raster
