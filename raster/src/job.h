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
  int sample_shift;      ///< A pixel is 1 << sample_shift samples wide.
  const Node* nodes;     ///< Null if there is no grid.
  float furthest;        ///< No face is further from the eye along any axis.
  QuadBatch* batches;    ///< One for each kBatchSize of the frame's quads.
  Rectangles* groups;    ///< One rectangle around each of `batches`.
  Rectangles* clusters;  ///< One rectangle around each of `groups`.
};

/// Counted in tiles.
struct TileArea {
  int first_column;
  int end_column;
  int first_row;
  int end_row;
};

struct Kernel {
  /// Fills in `groups[group]`, the batches under it, and its rectangle in `clusters`.
  void (*set_up_quads)(const Job& job, int group);
  void (*draw_tiles)(const Job& job, const TileArea& area, Workspace& workspace);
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
