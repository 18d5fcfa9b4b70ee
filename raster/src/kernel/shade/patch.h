// Shades a patch whose light changes only with depth, in any Shading. There are three short cuts:
//
//   - If the lighting rounds to the same weights at the patch's nearest and furthest depths, it is worked out only
//   once.
//   - Failing that, a horizontal patch is lit once for each row.
//   - If the texture has a palette, its texels come from registers. With even lighting, only the 16 colours are lit.
#pragma once

#include "kernel/context.h"
#include "kernel/cover/stamp_edges.h"
#include "kernel/shade/sample_sources.h"

namespace softvox::raster::SOFTVOX_KERNEL {

struct DepthRange {
  float nearest;
  float furthest;
};

/// Returns a range that holds the depth of every sample of the patch. It takes the nearness in the middle of the rows
/// that the patch has in the tile, and allows for its change from there and for rounding.
template <int axis>
DepthRange depths_of(const TileContext& context, const PatchStamps<axis>& patch) {
  const auto [nearness, error] = Projector::nearness_of(context.view, axis, patch.plane);
  const int top = std::countr_zero(patch.stamps) / kTileStamps;
  const int bottom = (63 - std::countl_zero(patch.stamps | 1)) / kTileStamps;
  constexpr float kToTileMiddle = (kTileSide - 1) / 2.0F;
  const float to_middle_row = static_cast<float>((bottom - top) * kStampSide) / 2 + kToStampMiddle;
  const float x = centred(context.tile.first_x, context.view.width) + kToTileMiddle;
  const float y = centred(context.tile.first_y + top * kStampSide, context.view.height) + to_middle_row;
  const float middle = nearness.per_column * x + nearness.per_row * y + nearness.middle;
  const float spread =
      std::abs(nearness.per_column) * kToTileMiddle + std::abs(nearness.per_row) * to_middle_row + error;
  return {Projector::depth_at_nearness(middle + spread), Projector::depth_at_nearness(middle - spread)};
}

/// Returns the palette of a surface's atlas tile, or null if it has none or registers are too narrow to hold it.
inline const AtlasLayout::Palette* palette_of(const TileContext& context, std::uint32_t surface) {
  return kHasRegisterTables ? context.job.atlas->palette(static_cast<int>(surface & SurfaceWord::kTileMask)) : nullptr;
}

/// The same for a patch in a Shading that has mipmaps. It is null too unless the patch shows full-size texels all over.
template <int axis>
const AtlasLayout::Palette* full_size_palette(const TileContext& context, const PatchStamps<axis>& patch,
                                              const DepthRange& depths) {
  const float slant = Projector::slant(context.view, axis, patch.plane, depths.furthest);
  return context.addresser().is_full_size(depths.furthest, slant) ? palette_of(context, patch.surface_word) : nullptr;
}

/// Returns `palette` with each vector of its colours passed through `change`.
template <class Change>
AtlasLayout::Palette recoloured(AtlasLayout::Palette palette, const Change& change) {
  for (std::size_t first = 0; first < palette.colours.size(); first += kLanes)
    change(Words::load_unaligned(&palette.colours[first])).store_unaligned(&palette.colours[first]);
  return palette;
}

/// Calls `use(packet, numbers)` for each packet of the patch, with its samples' indices among the palette's colours.
template <int axis, class Use>
SOFTVOX_INLINE inline void for_each_colour(const TexelAddresser& addresser, const PatchStamps<axis>& patch,
                                           const AtlasLayout::Palette& palette, const Use& use) {
  const ColourNumbers numbers(palette);
  const auto uv_at = [&](Packet packet, auto orientation) {
    return TexelAddresser::upright(uv_of(addresser, patch, packet, orientation), orientation, patch.surface(packet));
  };
  if constexpr (kVectorsPerStamp == 1) {
    patch.for_each_oriented(
        [&](Packet packet, auto orientation) { use(packet, numbers.at(uv_at(packet, orientation))); });
  } else {
    // With narrower vectors a look-up takes several shuffles, which would make the chain of steps too long for one
    // pass.
    PerSample<FaceUv> uvs;
    PerSample<Words> found;
    patch.for_each_oriented([&](Packet packet, auto orientation) { uvs[packet].set(uv_at(packet, orientation)); });
    for_each_packet(patch.stamps, [&](Packet packet) { found[packet] = numbers.at(uvs[packet]); });
    for_each_packet(patch.stamps, [&](Packet packet) { use(packet, found[packet]); });
  }
}

/// Shades a patch that has the same lighting all over, by lighting the palette's colours in place of the samples.
template <Blend blend, int axis>
SOFTVOX_INLINE inline void shade_evenly(const TileContext& context, const PatchStamps<axis>& patch,
                                        const AtlasLayout::Palette& palette, const Lighting& light) {
  PerSample<Words>& colours = context.strip.colour;
  if constexpr (blend == Blend::opaque) {
    const PerColour lit(palette.colours.data(), [&](const Words& texels) { return light.of(texels); });
    for_each_colour(context.addresser(), patch, palette,
                    [&](Packet packet, const Words& numbers) { colours[packet] = lit.at(numbers); });
  } else {
    // These are the terms of mix() that do not depend on what is under the patch.
    const auto weighted = [&](Halves Channels::*half) {
      return PerColour(palette.colours.data(), [&](const Words& texels) {
        return as<Words>((light.channels_of(texels) * Channels::all(weight_of_alpha(texels))).*half + 128);
      });
    };
    const PerColour blue_red = weighted(&Channels::blue_red);
    const PerColour green_alpha = weighted(&Channels::green_alpha);
    const PerColour showing(palette.colours.data(), [](const Words& texels) {
      return as<Words>(Channels::all(256 - weight_of_alpha(texels)).blue_red);
    });
    const PerSample<Floats>& solid = context.tile.solid.depth;
    for_each_colour(context.addresser(), patch, palette, [&](Packet packet, const Words& numbers) {
      const Halves weight = as<Halves>(showing.at(numbers));
      const Channels over{as<Halves>(blue_red.at(numbers)), as<Halves>(green_alpha.at(numbers))};
      store_where(patch.depth(packet) < solid[packet], colours[packet],
                  (Channels::of(colours[packet]) * Channels{weight, weight} + over).high_bytes());
    });
  }
}

/// Shades the patch by whichever short cuts apply. Returns false, and does nothing, if it is an upright patch whose
/// samples have to be lit one by one.
///
/// `lighting_at(depth)` must be monotonic in the depth. If there is no `palette`, `find_texels(indices)` is called to
/// fill in where in the atlas the texels are.
template <Blend blend, int axis, class LightingAt, class FindTexels>
SOFTVOX_INLINE inline bool shade_by_depth(const TileContext& context, const PatchStamps<axis>& patch,
                                          const DepthRange& depths, const AtlasLayout::Palette* palette,
                                          const LightingAt& lighting_at, const FindTexels& find_texels) {
  Tile& tile = context.tile;
  PerSample<Words>& colours = context.strip.colour;
  const TexelAddresser addresser = context.addresser();
  const auto shade = [&](const auto& lighting) {
    const auto use = [&](Packet packet, const Words& texels) {
      paint<blend>(colours, tile, patch, packet, lighting(packet), texels);
    };
    PerSample<Words> texels;
    if (palette) {
      const PerColour table(palette->colours.data());
      if constexpr (blend == Blend::opaque)
        return for_each_colour(addresser, patch, *palette,
                               [&](Packet packet, const Words& numbers) { use(packet, table.at(numbers)); });
      for_each_colour(addresser, patch, *palette,
                      [&](Packet packet, const Words& numbers) { texels[packet] = table.at(numbers); });
    } else {
      find_texels(texels);
      for_each_packet(patch.stamps, [&](Packet packet) { fetch(addresser.texels(), texels[packet]); });
    }
    for_each_packet(patch.stamps, [&](Packet packet) { use(packet, texels[packet]); });
  };

  // Fog is so thin that most patches near the eye have the same rounded weights all over.
  const Lighting even = lighting_at(Floats(depths.nearest));
  if (even == lighting_at(Floats(depths.furthest))) {
    if (palette)
      shade_evenly<blend>(context, patch, *palette, even);
    else
      shade([&](Packet) { return even; });
    return true;
  }
  if constexpr (axis == 1) shade(ByDepth(patch, [&](Packet packet) { return lighting_at(patch.depth(packet)); }));
  return axis == 1;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
