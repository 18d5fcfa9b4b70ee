// Coverage of general quads. They come after the grid, in the order of their list, and are sorted by depth alone.
#pragma once

#include <algorithm>

#include "colour.h"
#include "context.h"
#include "fetch.h"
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
  constexpr auto kEven = [](int level) { return Surface::smooth(0, {level, level, level, level}); };
  static constexpr std::array<std::array<Surface, 2>, 2> kByLook{
      {{Surface::flat(0, 1, Exposure::sun), Surface::flat(0, 1, Exposure::shadow)},
       {kEven(Surface::kSunLevel), kEven(Surface::kShadowLevel)}}};
  return kByLook[smooth ? 1 : 0][static_cast<std::size_t>(quad.exposure)].word();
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
    visit(spot, QuadHit{depth, u, v, layer.is_nearest(spot, depth) & ((min(u, v) >= 0.0F) & (max(u, v) <= 1.0F))});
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
    layer.fetched |= cells;
    return true;
  }

  void fetch_all(Layer& layer) const {
    Plane<Words> texels;
    const auto is_done = [&](Spot spot) { return lacks(layer.surface[spot], Surface::kPending); };
    CellSet waiting = 0;
    for_each_spot(cells_, [&](Spot spot) {
      texels[spot] = choose(is_done(spot), Words(0), layer.fetched_texel[spot]);
      waiting |= CellSet{!all(is_done(spot))} << spot.cell;
    });
    for_each_spot(waiting, [&](Spot spot) { fetch(origin_, texels[spot]); });
    for_each_spot(waiting, [&](Spot spot) { store_where(~is_done(spot), layer.fetched_texel[spot], texels[spot]); });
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
  layer.fetched |= cells;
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

/// Quads that meet a tile, in their order. As with faces, they are listed before any is tested.
class QuadList {
 public:
  bool has_room_for_group() const { return count_ + kQuadsPerGroup <= entries_.size(); }

  void add_group(const Job& job, const Window& window, std::size_t group) {
    struct Met {
      std::uint64_t bits;  ///< One for each quad of a batch that meets the window.
      std::uint32_t first;
      unsigned translucent;
      Spans spans;
    };
    std::array<Met, kBatchSize + 1> met;
    Met* next = met.data();
    for_each_bit(window.meet(job.groups[group], next->spans), [&](unsigned place) {
      const std::size_t index = group * kBatchSize + place;
      const unsigned bits = window.meet(job.batches[index].bounds, next->spans);
      next->bits = bits;
      next->first = static_cast<std::uint32_t>(index * kBatchSize);
      next->translucent = job.batches[index].translucent;
      next += bits != 0 ? 1 : 0;
    });
    next->bits = 0;
    std::size_t count = count_;
    CellSet solid_cells = solid_cells_;
    for_each_bit_of(std::span<const Met>(met.data(), next), [&](const Met& batch, unsigned lane) {
      const Entry entry{cells_of(batch.spans[lane]), batch.first + lane};
      __builtin_prefetch(&job.frame.quads[entry.quad].texture);
      entries_[count++] = entry;
      solid_cells |= cells_if((batch.translucent >> lane & 1) == 0, entry.cells);
    });
    count_ = count;
    solid_cells_ = solid_cells;
  }

  /// Tests the quads, and is then empty again.
  [[gnu::noinline, gnu::flatten]] void cover(const Context& context, PendingTexels& pending) {
    static constexpr std::array kCoverByBlend{cover_quad<Blend::opaque>, cover_quad<Blend::cut_out>,
                                              cover_quad<Blend::translucent>};
    Tile& tile = context.tile;
    context.strip.aim(context.view);
    tile.solid.prepare(tile.rays, solid_cells_);
    tile.quads_drawn += static_cast<int>(count_);
    context.workspace.counters.quads_drawn += static_cast<std::int64_t>(count_);
    for (const auto [cells, index] : std::span(entries_).first(count_)) {
      const Quad& quad = context.frame.quads[index];
      const QuadBatch& batch = context.job.batches[index / kBatchSize];
      const auto lane = static_cast<int>(index % kBatchSize);
      tile.count_cells(cells, context.workspace.counters);
      if ((batch.plain >> lane & 1) == 0 ||
          !pending.cover(tile, cells, quad.texture, surface_of(quad, context.smooth), batch, lane))
        kCoverByBlend[static_cast<int>(quad.blend)](context, cells, quad, batch, lane);
    }
    count_ = 0;
    solid_cells_ = 0;
  }

  bool empty() const { return count_ == 0; }

 private:
  struct Entry {
    CellSet cells;
    std::size_t quad;
  };

  std::size_t count_ = 0;
  CellSet solid_cells_ = 0;  ///< Of those that are not translucent.
  std::array<Entry, 2 * kQuadsPerGroup> entries_;
};

[[gnu::noinline, gnu::flatten]] inline void cover_quads(const Context& context) {
  const Job& job = context.job;
  Tile& tile = context.tile;
  const Window window(tile.first_x, tile.first_y, tile.in_frame);
  PendingTexels pending;
  QuadList list;
  for (std::size_t cluster = 0; cluster * kQuadsPerCluster < context.frame.quads.size(); ++cluster) {
    Spans unused;
    for_each_bit(window.meet(job.clusters[cluster], unused), [&](unsigned place) {
      if (!list.has_room_for_group()) list.cover(context, pending);
      list.add_group(job, window, cluster * kBatchSize + place);
    });
  }
  if (!list.empty()) list.cover(context, pending);
  pending.fetch_all(tile.solid);
}

}  // namespace softvox::raster::SOFTVOX_ISA
