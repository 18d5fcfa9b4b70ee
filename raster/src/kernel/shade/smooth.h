// Shades solid surfaces in Shading::smooth: a texel from the fitting mipmap, times light that varies across the face,
// under fog. As in flat.h, the work is split into passes with short chains of dependent steps.
#pragma once

#include "kernel/shade/patch.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Returns a function of `(packet, orientation, uv)` that gives the index in the atlas of each sample's mipmapped
/// texel.
template <Blend blend = Blend::opaque, class Stamps>
SOFTVOX_INLINE inline auto mipmap_addresser(const TexelAddresser& addresser, const Stamps& source) {
  const auto mipmap_at = [&](Packet packet, const auto& orientation) {
    return addresser.mipmap<blend>(source.depth(packet), source.inverse_on_normal(packet, orientation),
                                   source.surface(packet));
  };
  const auto of_row = [=](Packet packet) {
    if constexpr (Stamps::kHorizontal) return mipmap_at(packet, KnownOrientation<1>());
  };
  return [=, &addresser, &source, rows = ByDepth(source, of_row)](Packet packet, const auto& orientation,
                                                                  const FaceUv& uv) {
    const Words index =
        addresser.index(TexelAddresser::upright(uv, orientation, source.surface(packet)), source.surface(packet));
    if constexpr (Stamps::kHorizontal)
      return rows(packet).moved(index);
    else
      return mipmap_at(packet, orientation).moved(index);
  };
}

/// Calls `use` with such a function. If there is a `palette`, the function gives the texels themselves.
template <Blend blend, class Stamps, class Use>
SOFTVOX_INLINE inline void with_texel_finder(const TexelAddresser& addresser, const Stamps& source,
                                             const AtlasLayout::Palette* palette, const Use& use) {
  if constexpr (kHasRegisterTables && Stamps::kOneFace)
    if (palette)
      return use([&, numbers = ColourNumbers(*palette), table = PerColour(palette->colours.data())](
                     Packet packet, const auto& orientation, const FaceUv& uv) {
        return table.at(numbers.at(TexelAddresser::upright(uv, orientation, source.surface(packet))));
      });
  use(mipmap_addresser<blend>(addresser, source));
}

/// Shades each sample by itself. Pass a `palette` only for a patch that shows full-size texels all over.
template <class Stamps>
[[gnu::noinline, gnu::flatten]] void shade_smooth_samples(const TileContext& context, const Stamps& stamps,
                                                          const AtlasLayout::Palette* palette) {
  const Stamps source = stamps;  // No store can change a local copy, so it stays in registers.
  Tile& tile = context.tile;
  PerSample<Words>& colours = context.strip.colour;
  const TexelAddresser addresser = context.addresser();
  const Daylight daylight = context.daylight;
  PerSample<Words> texels;
  PerSample<FaceUv> uvs;
  with_texel_finder<Blend::opaque>(addresser, source, palette, [&](const auto& texel_at) {
    source.for_each_oriented([&](Packet packet, const auto& orientation) {
      const FaceUv uv = uv_of(addresser, source, packet, orientation);
      uvs[packet].set(uv);
      texels[packet] = texel_at(packet, orientation, uv);
    });
  });
  const ByDepth fog_transmittance(source,
                                  [&](Packet packet) { return daylight.fog_transmittance(source.depth(packet)); });
  PerSample<Transmittance> transmittance;
  PerSample<Floats> levels;
  for_each_packet(source.stamps, [&](Packet packet) {
    transmittance[packet] = fog_transmittance(packet);
    levels[packet] = level_at(uvs[packet], source.surface(packet));
    if (!Stamps::kOneFace || !palette) fetch(addresser.texels(), texels[packet]);
  });
  source.merge_fetched(texels);
  for_each_packet(source.stamps, [&](Packet packet) {
    paint<Blend::opaque>(colours, tile, source, packet, daylight.lighting(levels[packet], transmittance[packet]),
                         texels[packet]);
  });
}

inline void shade_smooth(const TileContext& context, const MixedStamps& source) {
  shade_smooth_samples(context, source, nullptr);
}

/// Shades a patch, by the short cuts of patch.h if its light is even.
template <int axis>
[[gnu::noinline, gnu::flatten]] void shade_smooth(const TileContext& context, const PatchStamps<axis>& stamps) {
  const PatchStamps<axis> patch = stamps;
  const TexelAddresser addresser = context.addresser();
  const DepthRange depths = depths_of(context, patch);
  const AtlasLayout::Palette* const palette = full_size_palette(context, patch, depths);
  const auto lighting_at = [&](const Floats& depth) {
    return context.daylight.lighting(corner_level(Words(patch.surface_word), 0),
                                     context.daylight.fog_transmittance(depth));
  };
  const auto find_texels = [&](PerSample<Words>& indices) {
    const auto index_at = mipmap_addresser(addresser, patch);
    patch.for_each_oriented([&](Packet packet, auto orientation) {
      indices[packet] = index_at(packet, orientation, uv_of(addresser, patch, packet, orientation));
    });
  };
  if (!has_even_light(patch.surface_word) ||
      !shade_by_depth<Blend::opaque>(context, patch, depths, palette, lighting_at, find_texels))
    shade_smooth_samples(context, stamps, palette);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
