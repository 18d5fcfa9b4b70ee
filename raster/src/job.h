// The boundary between the portable code and the kernel, which is compiled once for each instruction set.
#pragma once

#include <span>

#include "set_up.h"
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
  bool streams;                               ///< Whether pixels are stored past the caches.
  int sample_shift;                           ///< A pixel is 1 << sample_shift samples wide.
  const Node* nodes;                          ///< Null if there is no grid.
  std::array<const float*, 3> block_offsets;  ///< By axis: the offset from the eye of each of the grid's planes.
  ChunkSetUp sheets;
  QuadBatch* batches;    ///< One for each kBatchSize of the frame's quads.
  Rectangles* groups;    ///< One rectangle around each of `batches`.
  Rectangles* clusters;  ///< One rectangle around each of `groups`.
};

/// Threads take tiles in strips this many wide and one high, numbered column of strips by column. Each thread so gets a
/// connected part of the picture, with its share of sky and ground, and few chunks are set up twice.
inline constexpr int kStripTiles = 4;

[[gnu::always_inline]] constexpr int divide_up(int value, int by) { return (value + by - 1) / by; }

struct Kernel {
  /// Fills in `groups[group]`, the batches under it, and its rectangle in `clusters`.
  void (*set_up_quads)(const Job& job, int group);
  /// Draws the strips [first, end).
  void (*draw_strips)(const Job& job, int first, int end, Workspace& workspace);
  /// Draws the part of each sprite that is in the rows [first_row, end_row).
  void (*draw_sprites)(std::span<const Sprite> sprites, const Target& target, int first_row, int end_row);
};

template <Isa isa>
Kernel kernel_for();

template <>
Kernel kernel_for<Isa::sse2>();
template <>
Kernel kernel_for<Isa::sse4_2>();
template <>
Kernel kernel_for<Isa::avx2>();
template <>
Kernel kernel_for<Isa::avx512>();
template <>
Kernel kernel_for<Isa::neon>();

}  // namespace softvox::raster
