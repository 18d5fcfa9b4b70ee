// The boundary between the portable code and the kernel, which is compiled once for each instruction set and
// projection.
#pragma once

#include <span>

#include "atlas_layout.h"
#include "set_up.h"
#include "sheets.h"
#include "softvox/raster/frame.h"
#include "softvox/raster/machine.h"
#include "view.h"
#include "workspace.h"

namespace softvox::raster {

/// All that the threads of one frame share.
struct Job {
  const Frame& frame;
  View view;
  Target target;
  bool streams;                      ///< Whether pixels are stored past the caches.
  int sample_shift;                  ///< A pixel is 1 << sample_shift samples wide.
  const Node* nodes;                 ///< Null if there is no grid.
  const AtlasLayout* atlas;          ///< Null if there is none.
  const std::uint16_t* shown_tiles;  ///< The atlas tile to show for each. Null if none is swapped, and in Shading::lit.
  const std::uint32_t* lit_records;  ///< See lit_record.h. Null but in Shading::lit.
  int last_lit_record;
  std::array<const float*, 3> plane_keys;  ///< For each axis, the keys of all planes between the grid's blocks.
  bool has_glow;                           ///< Whether any surface of the frame may be glowing.
  const SheetSetUp* sheets;
  QuadBatch* batches;    ///< One for each kBatchSize of the frame's quads.
  Rectangles* groups;    ///< A rectangle around each of `batches`.
  Rectangles* clusters;  ///< A rectangle around each of `groups`.
  /// For each strip, whether it is still to be drawn. It stays so if it might have seen a pending chunk.
  std::uint8_t* unfinished_strips;
};

/// Threads take tiles in strips that are this many wide and one high. Strips are numbered from top to bottom, and then
/// from left to right. A range of numbers is so a connected part of the picture with its share of sky and ground, and
/// few chunks are set up by two threads.
inline constexpr int kStripTiles = 4;

[[gnu::always_inline]] constexpr int divide_up(int value, int by) { return (value + by - 1) / by; }

struct Kernel {
  /// Fills in `groups[group]`, the batches under it, and its rectangle in `clusters`. Returns whether all of those
  /// quads are valid.
  bool (*set_up_quads)(const Job& job, int group);
  /// Fills in what SheetSetUp::lay_out() leaves of one batch.
  void (*set_up_sheets)(const Job& job, SheetBatch& batch);
  /// Draws the unfinished strips from `first` up to, but not including, `end`.
  void (*draw_strips)(const Job& job, int first, int end, Workspace& workspace);
  /// Draws the part of each sprite that is in a range of rows. Sprites have no projection, so only the perspective
  /// kernel has this.
  void (*draw_sprites)(std::span<const Sprite> sprites, const Target& target, int first_row, int end_row);
};

/// Each compilation of kernel/kernel.cpp defines this for its own instruction set and projection.
template <Isa isa, Projection projection>
Kernel kernel_for();

}  // namespace softvox::raster
