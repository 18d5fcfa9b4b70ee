// Shading::flat. Each sample is shaded once, after its nearest surface is known.
//
// The work is in passes, each with short chains of dependent steps, so that the processor can overlap many cells.
#pragma once

#include "cell_edges.h"
#include "cell_sources.h"
#include "context.h"
#include "flat_light.h"

namespace softvox::raster::SOFTVOX_ISA {

template <class Cells>
[[gnu::always_inline]] inline FacePlace upright_place(const TexelFinder& finder, const Cells& source, Spot spot) {
  const Floats depth = source.depth(spot);
  const auto lie = source.lie(depth);
  return TexelFinder::upright(finder.place(source.rays, spot, source.fixed_time(spot, depth), lie, source.hits(depth)),
                              lie, source.surface(spot));
}

template <Blend blend, class Cells>
[[gnu::always_inline]] inline void paint(Tile& tile, const Cells& source, Spot spot, const Lighting& light,
                                         const Words& texels) {
  Words& under = tile.colour[spot];
  if constexpr (blend == Blend::translucent)
    store_where(source.depth(spot) < tile.solid.depth[spot], under,
                mix(under, light.channels_of(texels), weight_of_alpha(texels)));
  else if constexpr (Cells::kOneFace)
    under = light.of(texels);
  else
    store_where(source.hits(source.depth(spot)), under, light.of(texels));
}

/// Reads the cells' texels from memory. `meanwhile(spot)` has the vector units to itself, and `use(spot, texels)` comes
/// last.
template <class Cells, class Meanwhile, class Use>
[[gnu::always_inline]] inline void with_fetched_texels(const TexelFinder& finder, const Cells& source,
                                                       const Meanwhile& meanwhile, const Use& use) {
  Plane<Words> texels;
  for_each_spot(source.cells, [&](Spot spot) {
    texels[spot] = finder.index(upright_place(finder, source, spot), source.surface(spot));
  });
  for_each_spot(source.cells, [&](Spot spot) {
    meanwhile(spot);
    fetch(finder.texels(), texels[spot]);
  });
  source.merge_fetched(texels);
  for_each_spot(source.cells, [&](Spot spot) { use(spot, texels[spot]); });
}

/// Lights each sample by itself.
template <Blend blend, bool grey, bool shadowed, class Cells>
[[gnu::noinline, gnu::flatten]] void shade_flat_by_sample(const Context& context, const Cells source) {
  Tile& tile = context.tile;
  const FlatLight<grey, shadowed> light(context.frame.sun, context.frame.shadow);
  Plane<Floats> clearness;
  with_fetched_texels(
      context.finder(), source,
      [&](Spot spot) { clearness[spot] = light.clearness(source.surface(spot), source.depth(spot)); },
      [&](Spot spot, const Words& texels) {
        paint<blend>(tile, source, spot, light.at(source.surface(spot), clearness[spot]), texels);
      });
}

/// No sample of a patch is nearer than the first, or further than the second.
inline std::pair<float, float> depths_of(const Context& context, const Patch& patch) {
  const Linear nearness = nearness_of(context.view, patch.axis, patch.plane);
  const int top = std::countr_zero(patch.cells) / kTileCells;
  const int bottom = (63 - std::countl_zero(patch.cells | 1)) / kTileCells;
  constexpr float kToTileMiddle = (kTileSide - 1) / 2.0F;
  const float x = Rays::centred(context.tile.first_x, context.view.width) + kToTileMiddle;
  const float y =
      Rays::centred(context.tile.first_y + (top + bottom) * kCellSide / 2, context.view.height) + kToCellMiddle;
  const float middle = nearness.per_column * x + nearness.per_row * y + nearness.middle;
  const float spread =
      std::abs(nearness.per_column) * kToTileMiddle +
      std::abs(nearness.per_row) * (static_cast<float>((bottom - top) * kCellSide / 2) + kToCellMiddle) +
      ray_error(context.view) * std::abs(1 / patch.plane);
  return {1 / (middle + spread), 1 / std::max(middle - spread, 1 / kNothingHit)};
}

/// `lighting(spot)` costs next to nothing.
template <Blend blend, int axis, class LightingAt>
[[gnu::always_inline]] inline void shade_lit_patch(const Context& context, const PatchCells<axis>& source,
                                                   const Atlas::Palette* palette, const LightingAt& lighting) {
  Tile& tile = context.tile;
  const TexelFinder finder = context.finder();
  const auto use = [&](Spot spot, const Words& texels) { paint<blend>(tile, source, spot, lighting(spot), texels); };
  if (!palette)
    return with_fetched_texels(
        finder, source, [](Spot) {}, use);
  const PaletteTexels table(*palette);
  if constexpr (blend == Blend::opaque) {
    for_each_spot(source.cells, [&](Spot spot) { use(spot, table.at(upright_place(finder, source, spot))); });
  } else {
    Plane<Words> texels;
    for_each_spot(source.cells, [&](Spot spot) { texels[spot] = table.at(upright_place(finder, source, spot)); });
    for_each_spot(source.cells, [&](Spot spot) { use(spot, texels[spot]); });
  }
}

template <Blend blend, int axis>
[[gnu::noinline, gnu::flatten]] void shade_flat(const Context& context, const PatchCells<axis> source) {
  Tile& tile = context.tile;
  const Light& its_light = (source.patch.surface & Surface::kShadow) != 0 ? context.frame.shadow : context.frame.sun;
  const FlatLight<false, false> light(its_light, its_light);
  const Words surface(source.patch.surface);
  const auto lighting_at = [&](const Floats& depth) { return light.at(surface, light.clearness(surface, depth)); };
  const Atlas::Palette* palette =
      kHasRegisterTables ? context.frame.atlas->palette(static_cast<int>(source.patch.surface & Surface::kTileMask))
                         : nullptr;

  // Fog is so thin that most patches near the eye have the same rounded weights all over.
  const auto [nearest, furthest] = depths_of(context, source.patch);
  const Lighting even = lighting_at(Floats(nearest));
  if (even == lighting_at(Floats(furthest))) {
    if (blend == Blend::translucent || !palette)
      return shade_lit_patch<blend>(context, source, palette, [&](Spot) { return even; });
    const TexelFinder finder = context.finder();
    const PaletteTexels table(*palette, [&](const Words& colours) { return even.of(colours); });
    for_each_spot(source.cells, [&](Spot spot) { tile.colour[spot] = table.at(upright_place(finder, source, spot)); });
  } else if constexpr (axis == 1) {
    ByRow<Lighting> rows;
    for_each_spot(rows_of(source.cells), [&](Spot spot) { rows[spot] = lighting_at(source.depth(spot)); });
    shade_lit_patch<blend>(context, source, palette, [&](Spot spot) { return rows[spot]; });
  } else {
    if (is_grey(its_light.colour))
      shade_flat_by_sample<blend, true, true>(context, source);
    else
      shade_flat_by_sample<blend, false, true>(context, source);
  }
}

template <Blend blend>
void shade_flat(const Context& context, const MixedCells& source) {
  if (!is_grey(context.frame.sun.colour) || !is_grey(context.frame.shadow.colour))
    return shade_flat_by_sample<blend, false, true>(context, source);
  if ((source.layer.surface_bits & Surface::kShadow) != 0)
    return shade_flat_by_sample<blend, true, true>(context, source);
  shade_flat_by_sample<blend, true, false>(context, source);
}

}  // namespace softvox::raster::SOFTVOX_ISA
