// Shading::flat. Each sample is shaded once, after its nearest surface is known.
//
// The work is in passes, each with short chains of dependent steps, so that the processor can overlap many cells.
#pragma once

#include "flat_light.h"
#include "shade_patch.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Fills in where in the atlas the cells' texels are.
template <class Cells>
[[gnu::noinline, gnu::flatten]] void find_flat_texels(const Context& context, const Cells& cells,
                                                      Plane<Words>& indices) {
  const Cells source = cells;  // A copy stays in registers.
  const TexelFinder finder = context.finder();
  source.for_each_lie([&](Spot spot, const auto& lie) {
    const Words surface = source.surface(spot);
    indices[spot] = finder.index(TexelFinder::upright(place_of(finder, source, spot, lie), lie, surface), surface);
  });
}

/// Fetches the texels that were found, and lights each sample by itself.
template <Blend blend, class Cells, class Lamp>
[[gnu::noinline, gnu::flatten]] void light_samples(const Context& context, const Cells& cells, CellSet some,
                                                   const Light& sun, Plane<Words>& texels) {
  Cells source = cells;
  source.cells = some;
  const Lamp light(sun, context.frame.shadow);
  Tile& tile = context.tile;
  Plane<Words>& colours = context.strip.colour;
  const Pixel* atlas = context.finder().texels();
  Plane<Clearness> clearness;
  for_each_spot(some, [&](Spot spot) {
    clearness[spot] = light.clearness(source.surface(spot), source.depth(spot));
    fetch(atlas, texels[spot]);
  });
  source.merge_fetched(texels);
  for_each_spot(some, [&](Spot spot) {
    paint<blend>(colours, tile, source, spot, light.at(source.surface(spot), clearness[spot]), texels[spot]);
  });
}

/// Unless `mixed`, all of `some` cells have `light`. If so, that is the sun's.
template <Blend blend, bool mixed, class Cells>
void light_samples(const Context& context, const Cells& source, CellSet some, const Light& light,
                   Plane<Words>& texels) {
  if (some == 0) return;
  if (is_grey(light.colour) && (!mixed || is_grey(context.frame.shadow.colour)))
    return light_samples<blend, Cells, FlatLight<true, mixed>>(context, source, some, light, texels);
  light_samples<blend, Cells, FlatLight<false, mixed>>(context, source, some, light, texels);
}

template <Blend blend, int axis>
[[gnu::noinline, gnu::flatten]] void shade_flat(const Context& context, const PatchCells<axis>& cells) {
  const PatchCells<axis> patch = cells;
  const Light& its_light = (patch.surface_word & Surface::kShadow) != 0 ? context.frame.shadow : context.frame.sun;
  const FlatLight<false, false> light(its_light, its_light);
  const Words surface(patch.surface_word);
  if (shade_by_depth<blend>(
          context, patch, depths_of(context, patch), palette_of(context, patch.surface_word),
          [&](const Floats& depth) { return light.at(surface, light.clearness(surface, depth)); },
          [&](Plane<Words>& indices) { find_flat_texels(context, cells, indices); }))
    return;
  if constexpr (axis != 1) {
    Plane<Words> texels;
    find_flat_texels(context, cells, texels);
    light_samples<blend, false>(context, cells, cells.cells, its_light, texels);
  }
}

template <Blend blend>
void shade_flat(const Context& context, const MixedCells& source) {
  Plane<Words> texels;
  find_flat_texels(context, source, texels);
  const CellSet in_sun = source.cells & source.layer.with_light[0];
  const CellSet in_shadow = source.cells & source.layer.with_light[1];
  light_samples<blend, false>(context, source, in_sun & ~in_shadow, context.frame.sun, texels);
  light_samples<blend, false>(context, source, in_shadow & ~in_sun, context.frame.shadow, texels);
  light_samples<blend, true>(context, source, in_sun & in_shadow, context.frame.sun, texels);
}

}  // namespace softvox::raster::SOFTVOX_ISA
