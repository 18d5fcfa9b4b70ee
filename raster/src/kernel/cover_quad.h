// Coverage of general quads. They come after the grid, in the order of their list, and are sorted by depth alone.
#pragma once

#include <algorithm>

#include "colour.h"
#include "context.h"
#include "overlap.h"
#include "texture.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The tint with the brightness folded into its colour.
inline Channels weights_of(const Quad& quad) {
  const Words brightness = weight_of(clamp(Floats(quad.brightness), 0, 1));
  const Words dimmed = modulate(Words(quad.tint), Channels::all(brightness));
  return Channels::weights_of((dimmed & ~kOpaque) | (quad.tint & kOpaque));
}

inline std::uint32_t surface_of(const Quad& quad, bool smooth) {
  const int level = quad.exposure == Exposure::sun ? Surface::kSunLevel : Surface::kShadowLevel;
  return (smooth ? Surface::smooth(0, {level, level, level, level}) : Surface::flat(0, 1, quad.exposure)).word();
}

template <Blend blend>
[[gnu::noinline, gnu::flatten]] void cover_quad(const Context& context, CellSet cells, const Quad& quad,
                                                const QuadBatch& batch, int lane) {
  Tile& tile = context.tile;
  const bool is_plain = quad.tint == kWhite && quad.brightness == 1;
  const Channels weights = is_plain ? Channels::all(Words(256)) : weights_of(quad);
  const std::uint32_t surface = surface_of(quad, context.smooth);
  tile.count(cells, context.workspace.counters);
  Layer& layer = tile.layer_to_test<blend>(cells, surface, false);
  for_each_spot(cells, [&](Spot spot) {
    const auto value_of = [&](const LinearBatch& linear) {
      return tile.rays.x(spot) * linear.a[lane] + (tile.rays.y(spot) * linear.b[lane] + linear.c[lane]);
    };
    const Floats scale = divide(Floats(1), value_of(batch.facing));
    const Floats depth = depth_of(scale * batch.distance[lane], kNoAxis);
    const Floats u = value_of(batch.u) * scale;
    const Floats v = value_of(batch.v) * scale;
    Mask hit =
        (u >= 0.0F) & (u <= 1.0F) & (v >= 0.0F) & (v <= 1.0F) & layer.nearest_of(Signs::all(), spot, depth).mask();
    if (none(hit)) return;
    const Words texels = modulate(sample(quad.texture, u, v, hit), weights);
    if constexpr (blend == Blend::cut_out) hit = hit & is_solid(texels);
    if constexpr (blend == Blend::translucent)
      hit = hit & ~lacks(texels, kOpaque);  // Or it would hide water behind it.
    layer.record_fetched(spot, hit, depth, surface, texels);
  });
}

[[gnu::noinline, gnu::flatten]] inline void cover_quads(const Context& context) {
  static constexpr std::array kCoverByBlend{cover_quad<Blend::opaque>, cover_quad<Blend::cut_out>,
                                            cover_quad<Blend::translucent>};
  const std::span<const Quad> quads = context.frame.quads;
  Tile& tile = context.tile;
  const Window window(tile, tile.in_frame);
  for (std::size_t group = 0; group * kBatchSize * kBatchSize < quads.size(); ++group)
    for_each_bit(Overlaps().find(window, context.job.groups[group]), [&](int index) {
      const std::size_t batch_index = group * kBatchSize + index;
      const QuadBatch& batch = context.job.batches[batch_index];
      Overlaps overlaps;
      for_each_bit(overlaps.find(window, batch.bounds), [&](int lane) {
        tile.aim(context.view);
        const Quad& quad = quads[batch_index * kBatchSize + lane];
        kCoverByBlend[static_cast<int>(quad.blend)](context, overlaps.cells(lane), quad, batch, lane);
      });
    });
}

}  // namespace softvox::raster::SOFTVOX_ISA
