// How a Chunk's words are laid out: written by chunk.cpp, read by the kernel.
//
// Faces are in runs of one blend and direction, and the crosses are the last run. The words start with where each run
// starts, where the last one ends, and a bit for each run that is not empty. A run of n faces is four arrays of n
// words, so that vectors load them as they are:
//
//   plane    u0 | u1 << 16    v0 | v1 << 16    surface
//
// A cross has the same form, with its block's low corner as a face along x would have it.
#pragma once

#include "softvox/raster/chunk.h"

namespace softvox::raster {

inline constexpr int kDirections = 6;
inline constexpr int kCrossRun = 3 * kDirections;
inline constexpr int kRunCount = kCrossRun + 1;
inline constexpr int kRunMaskWord = kRunCount + 1;
inline constexpr int kHeaderWords = kRunMaskWord + 1;
inline constexpr int kWordsPerFace = 4;

/// Follows the last run, so that the widest vector may read past its end.
inline constexpr int kPaddingWords = 15;

/// Opaque runs come first, so that they hide cut-outs before those look at their texels.
constexpr int run_of(Blend blend, int axis, bool positive) {
  return static_cast<int>(blend) * kDirections + 2 * axis + (positive ? 1 : 0);
}
constexpr Blend blend_of_run(int run) { return static_cast<Blend>(run / kDirections); }
constexpr int axis_of_run(int run) { return run % kDirections / 2; }
constexpr bool is_positive_run(int run) { return run % 2 != 0; }

}  // namespace softvox::raster
