// Scales textures into an atlas, and makes their mipmaps.
//
// A mipmap's texel is the mean of the full-size texels under it. In a texture with holes that would leave half-clear
// texels, and leaves would thin out or fill in with distance. So the most solid of those texels become solid and the
// rest become holes, in the numbers that keep the texture's share of holes.
#include "atlas_layout.h"

#include <algorithm>
#include <tuple>

namespace softvox::raster {
namespace {

constexpr Pixel kColourBits = 0x00FFFFFF;
constexpr Pixel kHalfAlphaBit = 0x80000000;

}  // namespace

/// The sum of some full-size texels. Each mipmap's sums are made from those of the one before, with no rounding.
struct AtlasLayout::TexelSum {
  std::array<std::uint32_t, 4> channels{};
  std::uint32_t count = 0;

  /// Holes add nothing to the mean's colour, so that their edges get no fringe.
  static TexelSum of(Pixel texel, bool has_holes) {
    if (has_holes && texel <= kColourBits) return {};
    return {{texel & 255, texel >> 8 & 255, texel >> 16 & 255, texel >> 24}, 1};
  }

  TexelSum operator+(TexelSum other) const {
    for (int channel = 0; channel < 4; ++channel) other.channels[channel] += channels[channel];
    other.count += count;
    return other;
  }

  /// `area` counts the holes as well.
  Pixel mean(std::uint32_t area) const {
    if (count == 0) return 0;
    const auto rounded = [&](int channel, std::uint32_t by) {
      return (channels[channel] + by / 2) / by << 8 * channel;
    };
    return rounded(0, count) | rounded(1, count) | rounded(2, count) | rounded(3, area);
  }
};

AtlasLayout::AtlasLayout(int size_shift, std::span<const Texture> tiles)
    : size_shift_(size_shift),
      texels_(tiles.size() << (2 * size_shift + 1)),
      small_tiles_(tile_size() == kSmallTileSize ? tiles.size() : 0) {
  for (int tile = 0; tile < tile_count(); ++tile) {
    const Texture& source = tiles[tile];
    if (source.width == 1 && source.height == 1 && *source.texels > kColourBits)
      fill_plain(tile, *source.texels);
    else
      fill_scaled(tile, source);
  }
}

// A world may have thousands of plain colours, which need no averaging.
void AtlasLayout::fill_plain(int tile, Pixel colour) {
  std::fill_n(&texels_[index(tile, 0, 0, 1)], 2 * tile_size() * tile_size(), colour);
  if (small_tiles_.empty()) return;
  SmallTile& small = small_tiles_[tile];
  small.solid_rows.fill((colour & kHalfAlphaBit) != 0 ? ~0U : 0);
  small.palette.colours[0] = colour;
  small.has_palette = true;
}

void AtlasLayout::fill_scaled(int tile, const Texture& source) {
  bool has_holes = true;
  for (int v = 0; v < tile_size(); ++v)
    for (int u = 0; u < tile_size(); ++u) {
      const Pixel texel = *source.part(u * source.width >> size_shift_, v * source.height >> size_shift_, 1, 1).texels;
      texels_[index(tile, u, v, 1)] = texel;
      has_holes = has_holes && (texel <= kColourBits || texel >= ~kColourBits);
    }
  std::vector<TexelSum> sums(tile_size() * tile_size() / 4);
  for (int step = 2; step <= tile_size(); step *= 2) {
    const int side = tile_size() / step;
    const auto finer = [&](int u, int v) {
      return step == 2 ? TexelSum::of(texels_[index(tile, u, v, 1)], has_holes) : sums[v * 2 * side + u];
    };
    // Each sum replaces a finer one that has already been read.
    for (int v = 0; v < side; ++v)
      for (int u = 0; u < side; ++u)
        sums[v * side + u] =
            finer(2 * u, 2 * v) + finer(2 * u + 1, 2 * v) + finer(2 * u, 2 * v + 1) + finer(2 * u + 1, 2 * v + 1);
    add_mipmap(tile, step, sums, has_holes);
  }
  if (!small_tiles_.empty()) small_tiles_[tile] = small_form_of(tile);
}

AtlasLayout::SmallTile AtlasLayout::small_form_of(int tile) const {
  SmallTile small{};
  for (int level = 0; level <= 2; ++level)
    for (int v = 0; v < kSmallTileSize; ++v)
      for (int u = 0; u < kSmallTileSize; u += 1 << level)
        small.solid_rows[v] |=
            (texels_[index(tile, u, v, 1 << level)] & kHalfAlphaBit) >> ((kSmallTileSize + u) >> level);

  auto& colours = small.palette.colours;
  std::uint32_t used = 0;
  for (int at = 0; at < kSmallTileSize * kSmallTileSize; ++at) {
    const Pixel colour = texels_[index(tile, at % kSmallTileSize, at / kSmallTileSize, 1)];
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

void AtlasLayout::add_mipmap(int tile, int step, std::span<const TexelSum> sums, bool has_holes) {
  // The partly solid texels are ranked by their alpha. A hash of the position breaks ties, which scatters the holes.
  std::vector<std::tuple<Pixel, std::uint32_t, std::size_t>> partly_solid;
  std::uint32_t partial_alpha = 0;
  auto sum = sums.begin();
  for (int v = 0; v < tile_size(); v += step)
    for (int u = 0; u < tile_size(); u += step) {
      const std::size_t at = index(tile, u, v, step);
      texels_[at] = (sum++)->mean(step * step);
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
