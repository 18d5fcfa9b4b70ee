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

/// Where a ray meets a quad's plane.
struct QuadHit {
  Floats depth;
  Floats u;
  Floats v;
  Mask is_nearest;  ///< And within the quad.
};

/// Calls `visit(spot, hit)` for all of `cells`.
template <class Visit>
void meet_quad(const Rays& rays, const Layer& layer, CellSet cells, const QuadBatch& batch, int lane,
               const Visit& visit) {
  const auto broadcast = [&](const Linear<Batch<float>>& of) {
    return Linear<Floats>{of.per_column[lane], of.per_row[lane], of.middle[lane]};
  };
  const Linear facing = broadcast(batch.facing);
  const Linear across = broadcast(batch.u);
  const Linear down = broadcast(batch.v);
  const Floats distance(batch.distance[lane]);
  for_each_spot(cells, [&](Spot spot) {
    const auto value_of = [&](const Linear<Floats>& linear) {
      return rays.x(spot) * linear.per_column + (rays.y(spot) * linear.per_row + linear.middle);
    };
    const Floats scale = divide(Floats(1), value_of(facing));
    const Floats depth = depth_of(scale * distance, kNoAxis);
    const Floats u = value_of(across) * scale;
    const Floats v = value_of(down) * scale;
    // A ray parallel to the quad may give NaNs for u and v, but its depth is not finite, and so is not nearer.
    visit(spot, QuadHit{depth, u, v,
                        (min(u, v) >= 0.0F) & (max(u, v) <= 1.0F) & (depth > 0.0F) & (depth < layer.depth[spot])});
  });
}

/// Most quads need no texel for their coverage, and many are hidden by later ones. Such a quad records only where its
/// texels are, as a distance from the first texture in the tile, if that fits.
class PendingTexels {
 public:
  /// Returns false, and does nothing, if the texture is too far away.
  bool cover(Tile& tile, CellSet cells, const Texture& texture, std::uint32_t surface, const QuadBatch& batch,
             int lane) {
    if (cells_ == 0) origin_ = texture.texels;
    const auto bytes = static_cast<std::intptr_t>(reinterpret_cast<std::uintptr_t>(texture.texels) -
                                                  reinterpret_cast<std::uintptr_t>(origin_));
    if (std::abs(bytes) > INT32_MAX) return false;
    const Words first(static_cast<std::uint32_t>(bytes / static_cast<std::intptr_t>(sizeof(Pixel))));
    Layer& layer = tile.layer_to_test<Blend::opaque>(cells, surface);
    meet_quad(tile.rays, layer, cells, batch, lane, [&, texture](Spot spot, const QuadHit& hit) {
      layer.record_fetched(spot, hit.is_nearest, hit.depth, surface | Surface::kPending,
                           texel_offset(texture, hit.u, hit.v) + first);
    });
    cells_ |= cells;
    return true;
  }

  void fetch_all(Layer& layer) const {
    for_each_spot(cells_, [&](Spot spot) {
      const Mask done = lacks(layer.surface[spot], Surface::kPending);
      if (all(done)) return;
      Words& texels = layer.fetched_texel[spot];
      texels = choose(done, texels, look_up(origin_, choose(done, Words(0), texels)));
    });
  }

 private:
  const Pixel* origin_ = nullptr;
  CellSet cells_ = 0;
};

template <Blend blend>
[[gnu::noinline, gnu::flatten]] void cover_quad(const Context& context, CellSet cells, const Quad& quad,
                                                const QuadBatch& batch, int lane) {
  const Channels weights = weights_of(quad);
  const std::uint32_t surface = surface_of(quad, context.smooth);
  Layer& layer = context.tile.layer_to_test<blend>(cells, surface);
  meet_quad(context.tile.rays, layer, cells, batch, lane, [&](Spot spot, const QuadHit& hit) {
    Mask kept = hit.is_nearest;
    if (none(kept)) return;
    const Words texels = modulate(sample(quad.texture, hit.u, hit.v, kept), weights);
    if constexpr (blend == Blend::cut_out) kept = kept & is_solid(texels);
    if constexpr (blend == Blend::translucent)
      kept = kept & ~lacks(texels, kOpaque);  // Or it would hide water behind it.
    layer.record_fetched(spot, kept, hit.depth, surface, texels);
  });
}

[[gnu::noinline, gnu::flatten]] inline void cover_quads(const Context& context) {
  static constexpr std::array kCoverByBlend{cover_quad<Blend::opaque>, cover_quad<Blend::cut_out>,
                                            cover_quad<Blend::translucent>};
  const Job& job = context.job;
  Tile& tile = context.tile;
  const Window window(tile.first_x, tile.first_y, tile.in_frame);
  PendingTexels pending;
  const auto cover_batch = [&](std::size_t index) {
    const QuadBatch& batch = job.batches[index];
    Spans spans;
    for_each_bit(window.meet(batch.bounds, spans), [&](int lane) {
      const Quad& quad = context.frame.quads[index * kBatchSize + lane];
      const CellSet cells = cells_of(spans[lane]);
      tile.aim(context.view);
      ++context.workspace.counters.quads_drawn;
      tile.count_cells(cells, context.workspace.counters);
      const bool is_plain = quad.blend == Blend::opaque && quad.tint == kWhite && quad.brightness == 1;
      if (!is_plain || !pending.cover(tile, cells, quad.texture, surface_of(quad, context.smooth), batch, lane))
        kCoverByBlend[static_cast<int>(quad.blend)](context, cells, quad, batch, lane);
    });
  };
  const auto for_each_overlap = [&](const Rectangles* level, std::size_t index, const auto& visit) {
    Spans unused;
    for_each_bit(window.meet(level[index], unused), [&](int lane) { visit(index * kBatchSize + lane); });
  };
  for (std::size_t cluster = 0; cluster * kQuadsPerCluster < context.frame.quads.size(); ++cluster)
    for_each_overlap(job.clusters, cluster,
                     [&](std::size_t group) { for_each_overlap(job.groups, group, cover_batch); });
  pending.fetch_all(tile.solid);
}

}  // namespace softvox::raster::SOFTVOX_ISA
