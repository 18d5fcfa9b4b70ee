// Shading::flat. Each sample is shaded once, after its nearest surface is known.
#pragma once

#include "cell_sources.h"
#include "context.h"

namespace softvox::raster::SOFTVOX_ISA {

inline bool is_grey(const Colour& colour) { return colour.red == colour.green && colour.green == colour.blue; }

/// The work is in passes, each with short chains of dependent steps, so that the processor can overlap many cells.
/// If `grey`, so are both Lights. Unless `shadowed`, no surface is in shadow.
template <Blend blend, bool grey, bool shadowed, class Cells>
[[gnu::noinline, gnu::flatten]] void shade_flat_cells(const Context& context, const Cells source) {
  Tile& tile = context.tile;
  const TexelFinder finder = context.finder;
  const Light sun = context.frame.sun;
  const Light shadow = context.frame.shadow;
  const auto either = [&](Spot spot, const auto& in_sun, const auto& in_shadow) {
    return shadowed ? choose(lacks(source.surface(spot), Surface::kShadow), in_sun, in_shadow) : in_sun;
  };
  const auto unfogged_at = [&](Spot spot) {
    const Floats density =
        either(spot, Floats(sun.fog_density * kDecayScale), Floats(shadow.fog_density * kDecayScale));
    return decay(source.depth(spot) * density) * 256.0F;
  };
  const auto lighting_at = [&](Spot spot, const Floats& unfogged) {
    const Floats lit = unfogged * to_floats(source.surface(spot) >> Surface::kLightShift);
    const auto gain = [&](float Colour::*channel) {
      constexpr float kScale = 1 / Surface::kFullBrightness;
      return lit * either(spot, Floats(sun.colour.*channel * kScale), Floats(shadow.colour.*channel * kScale));
    };
    return Lighting{grey ? Channels::all(rounded(gain(&Colour::green)))
                         : gains_of(gain(&Colour::red), gain(&Colour::green), gain(&Colour::blue)),
                    weighted_fog(either(spot, Words(sun.fog), Words(shadow.fog)), unfogged)};
  };

  Plane<Words> texels;
  for_each_spot(source.cells, [&](Spot spot) {
    const Floats depth = source.first_depth(spot);
    const auto lie = source.lie(depth);
    const FacePlace place = finder.place(tile.rays, spot, depth, lie, source.hits(depth));
    texels[spot] = finder.index(TexelFinder::upright(place, lie, source.surface(spot)), source.surface(spot));
  });

  Plane<Floats> unfogged;
  ByRow<Lighting> lighting;
  if constexpr (Cells::kLevel)
    for_each_spot(rows_of(source.cells), [&](Spot spot) { lighting[spot] = lighting_at(spot, unfogged_at(spot)); });
  const auto fetch_with = [&](const auto& fetch_one) {
    for_each_spot(source.cells, [&](Spot spot) {
      if constexpr (!Cells::kLevel) unfogged[spot] = unfogged_at(spot);
      fetch_one(texels[spot]);
    });
  };
  const Atlas::Palette* palette = nullptr;
  if constexpr (Cells::kOneFace && kHasRegisterTables)
    palette = context.frame.atlas->palette(static_cast<int>(source.patch.surface & Surface::kTileMask));
  if (palette)
    fetch_with([table = PaletteTexels(*palette)](Words& texel) { texel = table.at(texel); });
  else
    fetch_with([&](Words& texel) { fetch(finder.texels(), texel); });
  source.merge_fetched(texels);

  const auto paint = [&](Spot spot, const Lighting& light) {
    Words& under = tile.colour[spot];
    if constexpr (blend == Blend::translucent) {
      const Words blended = mix(Channels::of(under), light.channels_of(texels[spot]), weight_of_alpha(texels[spot]));
      under = choose(source.layer.depth[spot] < tile.solid.depth[spot], blended, under);
    } else {
      under = Cells::kOneFace ? light.of(texels[spot])
                              : choose(source.depth(spot) < kNothingHit, light.of(texels[spot]), under);
    }
  };
  for_each_spot(source.cells, [&](Spot spot) {
    if constexpr (Cells::kLevel)
      paint(spot, lighting[spot]);
    else
      paint(spot, lighting_at(spot, unfogged[spot]));
  });
}

template <Blend blend, class Cells>
void shade_flat(const Context& context, const Cells& source) {
  // A patch's choice of Light is made once, outside the loops, so it gains little from the special cases.
  if constexpr (!Cells::kOneFace) {
    if (is_grey(context.frame.sun.colour) && is_grey(context.frame.shadow.colour)) {
      if ((source.layer.surface_bits & Surface::kShadow) != 0)
        return shade_flat_cells<blend, true, true>(context, source);
      return shade_flat_cells<blend, true, false>(context, source);
    }
  }
  shade_flat_cells<blend, false, true>(context, source);
}

}  // namespace softvox::raster::SOFTVOX_ISA
