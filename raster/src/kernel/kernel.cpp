// The kernel: this file and its headers are compiled once for each instruction set, each time in its own namespace.
//
// Functions that loop over cells are marked noinline and flatten: each is then one piece of code with no calls in its
// loops, which compilers do not reliably arrive at by themselves in a source of this size.
#include <algorithm>

#include "cover_quad.h"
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

void start_tile(const Context& context, int column, int row) {
  Tile& tile = context.tile;
  tile.first_x = column * kTileSide;
  tile.first_y = row * kTileSide;
  const auto last_cell = [](int samples_left) { return (std::min(samples_left, kTileSide) - 1) / kCellSide; };
  tile.in_frame = kColumnSpans[last_cell(context.view.width - tile.first_x) << 3] &
                  kRowSpans[last_cell(context.view.height - tile.first_y) << 3];
  tile.set_open(tile.in_frame);
  tile.reach = 0;
  tile.aimed = false;
  tile.solid.reset();
  tile.translucent.reset();
  tile.counts_tests = context.frame.heat_map != HeatMap::off;
  if (tile.counts_tests) tile.tests.fill(0);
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

void draw_tile(const Context& context) {
  Tile& tile = context.tile;
  Counters& counters = context.workspace.counters;
  const std::int64_t cost_before = cost_of(counters);
  ++counters.tiles;
  context.timed(&StageSeconds::coverage, [&] {
    cover_grid(context);
    if (!context.frame.sheets.empty()) cover_sheets(context);
    if (!context.frame.quads.empty()) cover_quads(context);
  });

  const bool empty = (tile.solid.touched | tile.translucent.touched) == 0;
  if (empty && has_plain_background(context) && context.frame.background >= kOpaque && !tile.counts_tests)
    return context.timed(&StageSeconds::output, [&] { fill(target_of(context.job, tile), context.frame.background); });

  context.timed(&StageSeconds::shading, [&] {
    prefetch(target_of(context.job, tile));
    paint_background(context);
    shade<Blend::opaque>(context);
    if (tile.translucent.touched != 0) {
      tile.solid.fill_depths(tile.rays, tile.translucent.touched);
      shade<Blend::translucent>(context);
    }
    if (tile.counts_tests) paint_heat(context, cost_of(counters) - cost_before);
  });
  context.timed(&StageSeconds::output, [&] { write_tile(context); });
}

[[gnu::flatten]] void draw_strips(const Job& job, int first, int end, Workspace& workspace) {
  Tile tile;
  const Context context(job, workspace, tile);
  const int columns = divide_up(job.view.width, kTileSide);
  const int rows = divide_up(job.view.height, kTileSide);
  for (int strip = first; strip < end; ++strip) {
    const int first_column = strip / rows * kStripTiles;
    for (int column = first_column; column < std::min(columns, first_column + kStripTiles); ++column) {
      start_tile(context, column, strip % rows);
      draw_tile(context);
    }
  }
}

}  // namespace
}  // namespace SOFTVOX_ISA

template <>
Kernel kernel_for<Isa::SOFTVOX_ISA>() {
  return {SOFTVOX_ISA::set_up_quads, SOFTVOX_ISA::draw_strips, SOFTVOX_ISA::draw_sprites};
}

}  // namespace softvox::raster
