// Covers a tile with the frame's general quads, after the grid and the sheets. A strip descends from clusters to
// groups, and finds the batches that overlap it. Each of its tiles then lists the quads of those batches whose
// rectangles overlap the tile, and tests them in the order of the frame's list.
#pragma once

#include "kernel/cover/quad_test.h"
#include "kernel/cover/scissor.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Returns the numbers of the batches that overlap a strip, in their order.
[[gnu::noinline, gnu::flatten]] inline std::span<const std::uint32_t> batches_in_strip(const StripContext& context) {
  const Job& job = context.job;
  const Tile& first = context.strip.tiles[0];
  const Scissor scissor = Scissor::around_tiles(first.first_x, first.first_y, kStripTiles);
  const auto overlapping = [&](const Rectangles& rectangles) {
    Spans unused;
    return scissor.overlap(rectangles, unused);
  };
  std::uint32_t* const found = context.workspace.strip_batches.data();
  std::uint32_t* end = found;
  for (std::uint32_t cluster = 0; std::size_t{cluster} * kQuadsPerCluster < context.frame.quads.size(); ++cluster)
    for_each_bit(overlapping(job.clusters[cluster]), [&](unsigned place) {
      const std::uint32_t group = cluster * kBatchSize + place;
      for_each_bit(overlapping(job.groups[group]), [&](unsigned batch) { *end++ = group * kBatchSize + batch; });
    });
  return {found, end};
}

/// Quads that overlap a tile. As in face_list.h, they are listed without branches before any is tested.
class QuadList {
 public:
  /// Whether to test the list before adding to it. The sooner that is, the more its quads hide of those that follow.
  bool is_long() const { return count_ >= kLongList; }

  /// Takes at most kBatchSize batches.
  void add_batches(const TileContext& context, const Scissor& scissor, std::span<const std::uint32_t> batches) {
    const Job& job = context.job;
    struct Met {
      std::uint64_t bits;  ///< A bit for each quad of the batch that overlaps the scissor.
      std::uint32_t first;
      unsigned translucent;
      Spans spans;
    };
    std::array<Met, kBatchSize + 1> met;
    Met* next = met.data();
    for (const std::uint32_t index : batches) {
      unsigned bits = scissor.overlap(job.batches[index].bounds, next->spans);
      if (culler_.has_depths()) bits &= ~culler_.unseen_quads(job.view, context.tile, job.batches[index]);
      next->bits = bits;
      next->first = index * kBatchSize;
      next->translucent = job.batches[index].translucent;
      next += bits != 0 ? 1 : 0;
    }
    next->bits = 0;
    std::size_t count = count_;
    StampSet solid_stamps = solid_stamps_;
    for_each_bit_of(std::span<const Met>(met.data(), next), [&](const Met& batch, unsigned lane) {
      const Entry entry{stamps_of(batch.spans[lane]), batch.first + lane};
      __builtin_prefetch(&job.frame.quads[entry.quad].texture);
      entries_[count++] = entry;
      solid_stamps |= stamps_if((batch.translucent >> lane & 1) == 0, entry.stamps);
    });
    count_ = count;
    solid_stamps_ = solid_stamps;
  }

  /// Tests the listed quads, and leaves the list empty.
  [[gnu::noinline, gnu::flatten]] void cover(const TileContext& context, PendingTexels& pending) {
    static constexpr std::array kCoverByBlend{cover_quad<Blend::opaque>, cover_quad<Blend::cut_out>,
                                              cover_quad<Blend::translucent>};
    Tile& tile = context.tile;
    context.strip.require_rays(context.view);
    tile.solid.prepare(tile.rays, solid_stamps_);
    tile.quads_drawn += static_cast<int>(count_);
    context.workspace.counters.quads_drawn += static_cast<std::int64_t>(count_);
    for (auto [stamps, index] : std::span(entries_).first(count_)) {
      const Quad& quad = context.frame.quads[index];
      const QuadBatch& batch = context.job.batches[index / kBatchSize];
      const auto lane = static_cast<int>(index % kBatchSize);
      if (std::popcount(stamps) >= kLeastStampsToCull) {
        if (tests_since_update_ >= kTestsWorthUpdate) {
          culler_.update(tile);
          tests_since_update_ = 0;
        }
        stamps &= ~culler_.unseen_stamps(tile.rays, batch, lane);
        if (stamps == 0) continue;
      }
      tests_since_update_ += std::popcount(stamps);
      tile.count_stamps(stamps, context.workspace.counters);
      if ((batch.plain >> lane & 1) == 0 ||
          !pending.cover(tile, stamps, quad.texture, surface_of(quad, context), batch, lane))
        kCoverByBlend[static_cast<int>(quad.blend)](context, stamps, quad, batch, lane);
    }
    count_ = 0;
    solid_stamps_ = 0;
  }

  bool empty() const { return count_ == 0; }

 private:
  static constexpr std::size_t kLongList = 32;

  // Culling a quad's stamps costs as much as testing about five, and updating the culler as much as thirty.
  static constexpr int kLeastStampsToCull = 16;
  static constexpr int kTestsWorthUpdate = 192;

  struct Entry {
    StampSet stamps;
    std::size_t quad;
  };

  std::size_t count_ = 0;
  StampSet solid_stamps_ = 0;  ///< The stamps of the listed quads that are not translucent.
  std::array<Entry, kLongList + kQuadsPerGroup> entries_;
  QuadCuller culler_;
  int tests_since_update_ = 0;
};

/// `batches` are those of the tile's strip.
[[gnu::noinline, gnu::flatten]] inline void cover_quads(const TileContext& context,
                                                        std::span<const std::uint32_t> batches) {
  Tile& tile = context.tile;
  const Scissor scissor(tile.first_x, tile.first_y, tile.in_frame);
  PendingTexels pending;
  QuadList list;
  for (std::size_t first = 0; first < batches.size(); first += kBatchSize) {
    if (list.is_long()) list.cover(context, pending);
    list.add_batches(context, scissor,
                     batches.subspan(first, std::min<std::size_t>(kBatchSize, batches.size() - first)));
  }
  if (!list.empty()) list.cover(context, pending);
  pending.fetch_all(tile.solid);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
