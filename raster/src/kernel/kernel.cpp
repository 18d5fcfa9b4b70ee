// The kernel: this file and its headers are compiled once for each instruction set, each time in its own namespace.
//
// Functions that loop over cells are marked noinline and flatten: each is then one piece of code with no calls in its
// loops, which compilers do not reliably arrive at by themselves in a source of this size.
#include <algorithm>
#include <new>

#include "cover_quads.h"
#include "cover_sheet.h"
#include "heat_map.h"
#include "job.h"
#include "output.h"
#include "overlay.h"
#include "set_up_quads.h"
#include "shade_flat.h"
#include "shade_smooth.h"
#include "shade_water.h"
#include "sky.h"
#include "traverse.h"

namespace softvox::raster {
namespace SOFTVOX_ISA {
namespace {

/// Tiles beyond the frame's edge have no cells.
void start_strip(const StripContext& context, int first_x, int first_y) {
  Strip& strip = context.strip;
  strip.reach = 0;
  strip.aimed = false;
  const auto last_cell = [](int samples_left) { return (std::min(samples_left, kTileSide) - 1) / kCellSide; };
  const CellSet rows = kRowSpans[last_cell(context.view.height - first_y) << 3];
  for (int index = 0; index < kStripTiles; ++index) {
    Tile& tile = strip.tiles[index];
    tile.first_x = first_x + index * kTileSide;
    tile.first_y = first_y;
    tile.in_frame =
        tile.first_x < context.view.width ? kColumnSpans[last_cell(context.view.width - tile.first_x) << 3] & rows : 0;
    strip.set_open(index, tile.in_frame);
    tile.solid.reset();
    tile.translucent.reset();
    tile.counts_tests = context.frame.heat_map != HeatMap::off;
    tile.quads_drawn = tile.chunks_drawn = 0;
    if (tile.counts_tests) tile.tests.fill(0);
  }
}

template <Blend blend, class Cells>
void shade_cells(const Context& context, const Cells& cells) {
  if (cells.cells == 0) return;
  if (!context.smooth)
    shade_flat<blend>(context, cells);
  else if constexpr (blend == Blend::translucent)
    shade_smooth_translucent(context, cells);
  else
    shade_smooth(context, cells);
}

template <Blend blend>
void shade(const Context& context) {
  Tile& tile = context.tile;
  Layer& layer = tile.layer<blend>();
  context.workspace.counters.pixels_shaded += std::popcount(layer.touched) * kCellSamples;
  shade_cells<blend>(context, MixedCells{tile.rays, layer, layer.touched & ~layer.patched});
  for (const Patch& patch : std::span(layer.patches).first(layer.patch_count)) {
    if constexpr (blend == Blend::translucent)
      shade_cells<blend>(context, PatchCells<1>{tile.rays, patch.cells, patch.plane, patch.surface});
    else
      with_constant_axis(patch.axis, [&](auto axis) {
        shade_cells<blend>(context, PatchCells<axis>{tile.rays, patch.cells, patch.plane, patch.surface});
      });
  }
}

/// Draws what is left after the grid and the sheets.
void finish_tile(const Context& context) {
  Tile& tile = context.tile;
  ++context.workspace.counters.tiles;
  if (!context.frame.quads.empty()) context.timed(&StageSeconds::coverage, [&] { cover_quads(context); });

  const bool empty = (tile.solid.touched | tile.translucent.touched) == 0;
  if (empty && has_plain_background(context) && context.frame.background >= kOpaque && !tile.counts_tests)
    return context.timed(&StageSeconds::output, [&] { fill_tile(context, context.frame.background); });

  context.timed(&StageSeconds::shading, [&] {
    prefetch_target(context);
    paint_background(context);
    shade<Blend::opaque>(context);
    if (tile.translucent.touched != 0) {
      tile.solid.fill_depths(tile.rays, tile.translucent.touched);
      shade<Blend::translucent>(context);
    }
    if (tile.counts_tests) paint_heat(context);
  });
  context.timed(&StageSeconds::output, [&] { write_tile(context); });
}

[[gnu::flatten]] void draw_strips(const Job& job, int first, int end, Workspace& workspace) {
  static_assert(sizeof(Strip) <= sizeof(StripMemory) && std::is_trivially_destructible_v<Strip>);
  Strip& strip = *new (workspace.strip_memory.get()) Strip;
  const StripContext context(job, workspace, strip);
  const int rows = divide_up(job.view.height, kTileSide);
  for (int index = first; index < end; ++index) {
    start_strip(context, index / rows * kStripTiles * kTileSide, index % rows * kTileSide);
    context.timed(&StageSeconds::coverage, [&] {
      cover_grid(context);
      if (!context.frame.sheets.empty()) cover_sheets(context);
    });
    for (Tile& tile : strip.tiles)
      if (tile.in_frame != 0) finish_tile({context, tile});
  }
  finish_streaming();
}

}  // namespace
}  // namespace SOFTVOX_ISA

template <>
Kernel kernel_for<Isa::SOFTVOX_ISA>() {
  return {SOFTVOX_ISA::set_up_quads, SOFTVOX_ISA::draw_strips, SOFTVOX_ISA::draw_sprites};
}

}  // namespace softvox::raster
