// Finds the general quads that meet a tile. They come after the grid, in the order of their list.
#pragma once

#include "cover_quad.h"
#include "overlap.h"

namespace softvox::raster::SOFTVOX_ISA {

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
