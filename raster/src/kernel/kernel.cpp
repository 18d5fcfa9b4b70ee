// The kernel, which draws strips of tiles. This file and its headers are compiled once for each instruction set and
// projection, each time in a namespace of its own. The folders are the stages of a frame:
//
//   set_up   finds where nodes, faces and quads are on the screen
//   cover    finds the nearest surfaces of each sample
//   shade    turns those surfaces into colours
//   output   writes the colours to the target
//
// The headers beside this file hold the state that the stages share, projection/ makes the rays, and simd/ has the
// vectors.
#include <algorithm>
#include <new>

#include "job.h"
#include "kernel/cover/grid_walk.h"
#include "kernel/cover/quad_list.h"
#include "kernel/cover/sheet_list.h"
#include "kernel/output/heat_map.h"
#include "kernel/output/sprites.h"
#include "kernel/output/write_tile.h"
#include "kernel/set_up/quad_equations.h"
#include "kernel/set_up/sheet_bounds.h"
#include "kernel/shade/tile_shading.h"

namespace softvox::raster {
namespace SOFTVOX_KERNEL {
namespace {

/// Empties the strip, and places its top left corner at a sample. Tiles beyond the frame's edge get no stamps.
void start_strip(const StripContext& context, int first_x, int first_y) {
  Strip& strip = context.strip;
  strip.reach = 0;
  strip.has_rays = false;
  const auto last_stamp = [](int samples_left) { return (std::min(samples_left, kTileSide) - 1) / kStampSide; };
  const StampSet rows = kRowSpans[last_stamp(context.view.height - first_y) << 3];
  for (int index = 0; index < kStripTiles; ++index) {
    Tile& tile = strip.tiles[index];
    tile.first_x = first_x + index * kTileSide;
    tile.first_y = first_y;
    tile.in_frame =
        tile.first_x < context.view.width ? kColumnSpans[last_stamp(context.view.width - tile.first_x) << 3] & rows : 0;
    strip.set_open(index, tile.in_frame);
    tile.solid.reset();
    tile.translucent.reset();
    tile.deep.reset();
    tile.saturated = 0;
    tile.counts_tests = context.frame.heat_map != HeatMap::off;
    tile.quads_drawn = tile.chunks_drawn = 0;
    if (tile.counts_tests) tile.tests.fill(0);
  }
}

/// Takes a tile from the coverage of the grid and the sheets to the target.
void finish_tile(const TileContext& context, std::span<const std::uint32_t> quad_batches) {
  Tile& tile = context.tile;
  ++context.workspace.counters.tiles;
  if (!quad_batches.empty()) context.timed(&StageSeconds::coverage, [&] { cover_quads(context, quad_batches); });

  const bool empty = (tile.solid.touched | tile.translucent.touched) == 0;
  if (empty && has_plain_background(context) && context.frame.background >= kOpaque && !tile.counts_tests)
    return context.timed(&StageSeconds::output, [&] { fill_tile(context, context.frame.background); });

  context.timed(&StageSeconds::shading, [&] {
    prefetch_target(context);
    shade_tile(context);
    if (tile.counts_tests) paint_heat(context);
  });
  context.timed(&StageSeconds::output, [&] { write_tile(context); });
}

[[gnu::flatten]] void draw_strips(const Job& job, int first, int end, Workspace& workspace) {
  static_assert(sizeof(Strip) <= sizeof(StripMemory) && std::is_trivially_destructible_v<Strip>);
  Strip& strip = *new (workspace.strip_memory.get()) Strip;
  const StripContext context(job, job.frame, workspace, strip);
  const int rows = divide_up(job.view.height, kTileSide);
  for (int index = first; index < end; ++index) {
    if (job.unfinished_strips[index] == 0) continue;
    const std::int64_t pending_before = workspace.counters.pending_chunks;
    start_strip(context, index / rows * kStripTiles * kTileSide, index % rows * kTileSide);
    std::span<const std::uint32_t> quad_batches;
    context.timed(&StageSeconds::coverage, [&] {
      if (!context.frame.quads.empty()) quad_batches = batches_in_strip(context);
      cover_grid(context);
      if (!context.frame.sheets.empty()) cover_sheets(context);
    });
    for (Tile& tile : strip.tiles)
      if (tile.in_frame != 0) finish_tile({context, tile}, quad_batches);
    job.unfinished_strips[index] = workspace.counters.pending_chunks != pending_before ? 1 : 0;
  }
  finish_streaming();
}

}  // namespace
}  // namespace SOFTVOX_KERNEL

template <>
Kernel kernel_for<Isa::SOFTVOX_ISA, Projection::SOFTVOX_PROJECTION>() {
  Kernel kernel{SOFTVOX_KERNEL::set_up_quads, SOFTVOX_KERNEL::set_up_sheets, SOFTVOX_KERNEL::draw_strips, nullptr};
  if constexpr (!SOFTVOX_KERNEL::kOrthographic) kernel.draw_sprites = SOFTVOX_KERNEL::draw_sprites;
  return kernel;
}

}  // namespace softvox::raster
