#include "softvox/raster/atlas.h"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

#include "require.h"

namespace softvox::raster {
namespace {

constexpr Pixel kColourBits = 0x00FFFFFF;

/// The mean of a square of full-size texels. Holes add nothing to the colour, so edges get no fringe.
Pixel mean_of(const Atlas& atlas, int tile, int first_u, int first_v, int step, bool has_holes) {
  std::array<std::uint32_t, 4> sums{};
  std::uint32_t counted = 0;
  for (int v = first_v; v < first_v + step; ++v)
    for (int u = first_u; u < first_u + step; ++u) {
      const Pixel texel = atlas.texel(tile, u, v);
      if (has_holes && texel <= kColourBits) continue;
      for (int channel = 0; channel < 4; ++channel) sums[channel] += texel >> 8 * channel & 255;
      ++counted;
    }
  Pixel mean = 0;
  for (int channel = 0; channel < 4 && counted > 0; ++channel) {
    const std::uint32_t count = channel == 3 ? step * step : counted;
    mean |= (sums[channel] + count / 2) / count << 8 * channel;
  }
  return mean;
}

}  // namespace

Atlas::Atlas(int tile_size, std::span<const Texture> tiles)
    : size_shift_(std::countr_zero(static_cast<unsigned>(tile_size))) {
  require(tile_size >= kMinTileSize && tile_size <= kMaxTileSize && tile_size == 1 << size_shift_,
          "the tile size is a power of two from 4 to 128");
  require(!tiles.empty() && tiles.size() <= kMaxTiles, "an atlas has 1 to 1024 tiles");
  texels_.resize(tiles.size() * 2 * tile_size * tile_size);
  for (int tile = 0; tile < tile_count(); ++tile) {
    const Texture& source = tiles[tile];
    bool has_holes = true;
    for (int v = 0; v < tile_size; ++v)
      for (int u = 0; u < tile_size; ++u) {
        const Pixel texel =
            *source.part(u * source.width >> size_shift_, v * source.height >> size_shift_, 1, 1).texels;
        texels_[index(tile, u, v, 1)] = texel;
        has_holes = has_holes && (texel <= kColourBits || texel >= ~kColourBits);
      }
    for (int step = 2; step <= tile_size; step *= 2) add_mipmap(tile, step, has_holes);
    if (tile_size == kSmallTileSize) small_tiles_.push_back(small_form_of(tile));
  }
}

Atlas::SmallTile Atlas::small_form_of(int tile) const {
  SmallTile small{};
  for (int at = 0; at < 2 * kSmallTileSize * kSmallTileSize; ++at)
    small.solid_rows[at / 32] |= (texels_[index(tile, 0, 0, 1) + at] & 0x80000000) >> at % 32;

  auto& colours = small.palette.colours;
  std::uint32_t used = 0;
  for (int at = 0; at < kSmallTileSize * kSmallTileSize; ++at) {
    const Pixel colour = texel(tile, at % kSmallTileSize, at / kSmallTileSize);
    const auto number =
        static_cast<std::uint32_t>(std::find(colours.begin(), colours.begin() + used, colour) - colours.begin());
    if (number == colours.size()) return small;
    colours[number] = colour;
    used = std::max(used, number + 1);
    small.palette.numbers[at / 8] |= number << at % 8 * 4;
  }
  small.has_palette = true;
  return small;
}

void Atlas::add_mipmap(int tile, int step, bool has_holes) {
  // Ranked by alpha, then by a scramble of the place, so that ties leave the holes scattered.
  std::vector<std::tuple<Pixel, std::uint32_t, std::size_t>> partly_solid;
  std::uint32_t partial_alpha = 0;
  for (int v = 0; v < tile_size(); v += step)
    for (int u = 0; u < tile_size(); u += step) {
      const std::size_t at = index(tile, u, v, step);
      texels_[at] = mean_of(*this, tile, u, v, step, has_holes);
      const Pixel alpha = texels_[at] >> 24;
      if (!has_holes || alpha == 0 || alpha == 255) continue;
      partly_solid.emplace_back(alpha, static_cast<std::uint32_t>(index(0, u, v, step) / step) * 0x9E3779B1U, at);
      partial_alpha += alpha;
    }
  std::sort(partly_solid.rbegin(), partly_solid.rend());
  const std::size_t solid_count = (partial_alpha + 127) / 255;
  for (std::size_t rank = 0; rank < partly_solid.size(); ++rank) {
    Pixel& texel = texels_[std::get<2>(partly_solid[rank])];
    texel = rank < solid_count ? texel | ~kColourBits : texel & kColourBits;
  }
}

}  // namespace softvox::raster
