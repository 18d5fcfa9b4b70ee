// Shading of a patch whose light changes only with depth, in either Shading.
#pragma once

#include "cell_edges.h"
#include "cell_sources.h"
#include "context.h"

namespace softvox::raster::SOFTVOX_ISA {

struct DepthRange {
  float nearest;
  float furthest;
};

/// No sample of the patch is outside it.
template <int axis>
DepthRange depths_of(const Context& context, const PatchCells<axis>& patch) {
  const Linear nearness = nearness_of(context.view, axis, patch.plane);
  const int top = std::countr_zero(patch.cells) / kTileCells;
  const int bottom = (63 - std::countl_zero(patch.cells | 1)) / kTileCells;
  constexpr float kToTileMiddle = (kTileSide - 1) / 2.0F;
  const float to_middle_row = static_cast<float>((bottom - top) * kCellSide) / 2 + kToCellMiddle;
  const float x = centred(context.tile.first_x, context.view.width) + kToTileMiddle;
  const float y = centred(context.tile.first_y + top * kCellSide, context.view.height) + to_middle_row;
  const float middle = nearness.per_column * x + nearness.per_row * y + nearness.middle;
  const float spread = std::abs(nearness.per_column) * kToTileMiddle + std::abs(nearness.per_row) * to_middle_row +
                       ray_error(context.view) * std::abs(1 / patch.plane);
  return {1 / (middle + spread), 1 / std::max(middle - spread, 1 / kNothingHit)};
}

/// Null unless the full-size texels of a surface can be read from registers.
inline const Atlas::Palette* palette_of(const Context& context, std::uint32_t surface) {
  return kHasRegisterTables ? context.frame.atlas->palette(static_cast<int>(surface & Surface::kTileMask)) : nullptr;
}

/// Calls `use(spot, numbers)` with the numbers of the palette's colours.
template <int axis, class Use>
[[gnu::always_inline]] inline void for_each_colour(const TexelFinder& finder, const PatchCells<axis>& patch,
                                                   const Atlas::Palette& palette, const Use& use) {
  const ColourNumbers numbers(palette);
  const auto place_at = [&](Spot spot, auto lie) {
    return TexelFinder::upright(place_of(finder, patch, spot, lie), lie, patch.surface(spot));
  };
  if constexpr (kVectorsPerCell == 1) {
    patch.for_each_lie([&](Spot spot, auto lie) { use(spot, numbers.at(place_at(spot, lie))); });
  } else {
    // Narrower tables take several shuffles, which make the chain too long for one pass.
    Plane<FacePlace> places;
    Plane<Words> found;
    patch.for_each_lie([&](Spot spot, auto lie) { places[spot].set(place_at(spot, lie)); });
    for_each_spot(patch.cells, [&](Spot spot) { found[spot] = numbers.at(places[spot]); });
    for_each_spot(patch.cells, [&](Spot spot) { use(spot, found[spot]); });
  }
}

/// Lights the palette's colours, in place of the samples.
template <Blend blend, int axis>
[[gnu::always_inline]] inline void shade_evenly(const Context& context, const PatchCells<axis>& patch,
                                                const Atlas::Palette& palette, const Lighting& light) {
  Plane<Words>& colours = context.strip.colour;
  if constexpr (blend == Blend::opaque) {
    const ByColour lit(palette.colours.data(), [&](const Words& texels) { return light.of(texels); });
    for_each_colour(context.finder(), patch, palette,
                    [&](Spot spot, const Words& numbers) { colours[spot] = lit.at(numbers); });
  } else {
    // The terms of mix() that do not depend on what is under the patch.
    const auto weighted = [&](Halves Channels::*half) {
      return ByColour(palette.colours.data(), [&](const Words& texels) {
        return as<Words>((light.channels_of(texels) * Channels::all(weight_of_alpha(texels))).*half + 128);
      });
    };
    const ByColour blue_red = weighted(&Channels::blue_red);
    const ByColour green_alpha = weighted(&Channels::green_alpha);
    const ByColour showing(palette.colours.data(), [](const Words& texels) {
      return as<Words>(Channels::all(256 - weight_of_alpha(texels)).blue_red);
    });
    const Plane<Floats>& solid = context.tile.solid.depth;
    for_each_colour(context.finder(), patch, palette, [&](Spot spot, const Words& numbers) {
      const Halves weight = as<Halves>(showing.at(numbers));
      const Channels over{as<Halves>(blue_red.at(numbers)), as<Halves>(green_alpha.at(numbers))};
      store_where(patch.depth(spot) < solid[spot], colours[spot],
                  (Channels::of(colours[spot]) * Channels{weight, weight} + over).high_bytes());
    });
  }
}

/// Returns false, and does nothing, if the patch is a side whose samples have to be lit one by one.
///
/// `lighting_at(depth)` changes steadily with depth. If there is no `palette`, `find_texels(indices)` fills in where in
/// the atlas the texels are.
template <Blend blend, int axis, class LightingAt, class FindTexels>
[[gnu::always_inline]] inline bool shade_by_depth(const Context& context, const PatchCells<axis>& patch,
                                                  const DepthRange& depths, const Atlas::Palette* palette,
                                                  const LightingAt& lighting_at, const FindTexels& find_texels) {
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  const TexelFinder finder = context.finder();
  const auto shade = [&](const auto& lighting) {
    const auto use = [&](Spot spot, const Words& texels) {
      paint<blend>(colours, tile, patch, spot, lighting(spot), texels);
    };
    Plane<Words> texels;
    if (palette) {
      const ByColour table(palette->colours.data());
      if constexpr (blend == Blend::opaque)
        return for_each_colour(finder, patch, *palette,
                               [&](Spot spot, const Words& numbers) { use(spot, table.at(numbers)); });
      for_each_colour(finder, patch, *palette,
                      [&](Spot spot, const Words& numbers) { texels[spot] = table.at(numbers); });
    } else {
      find_texels(texels);
      for_each_spot(patch.cells, [&](Spot spot) { fetch(finder.texels(), texels[spot]); });
    }
    for_each_spot(patch.cells, [&](Spot spot) { use(spot, texels[spot]); });
  };

  // Fog is so thin that most patches near the eye have the same rounded weights all over.
  const Lighting even = lighting_at(Floats(depths.nearest));
  if (even == lighting_at(Floats(depths.furthest))) {
    if (palette)
      shade_evenly<blend>(context, patch, *palette, even);
    else
      shade([&](Spot) { return even; });
    return true;
  }
  if constexpr (axis == 1) shade(ByDepth(patch, [&](Spot spot) { return lighting_at(patch.depth(spot)); }));
  return axis == 1;
}

}  // namespace softvox::raster::SOFTVOX_ISA
