// Greedy meshing: joins equal faces that lie side by side in one plane into larger rectangles.
//
// It takes the first face that is left in a slice, and extends it along u for as long as the faces are equal. Then it
// extends that strip along v for as long as whole strips are equal.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/face.h"
#include "softvox/raster/chunk.h"
#include "world/chunk.h"

namespace softvox {

/// The face of one block, which spans that block along u. Only faces with equal patterns are merged.
struct FacePattern {
  raster::Surface surface;
  raster::Units depth;  ///< Where the face's plane is within the block.
  raster::Units v0;
  raster::Units v1;
  raster::Blend blend;
  bool two_sided;

  bool operator==(const FacePattern&) const = default;
};

/// Gathers a chunk's faces of one direction, and merges them.
class FaceMerger {
 public:
  /// Adds a face. `slice` is its block's position along the face's normal. Returns the face's surface, which may be
  /// changed until merge().
  raster::Surface& add(int slice, int u, int v, const FacePattern& pattern) {
    slices_ |= 1U << slice;
    rows_[slice][v] |= 1U << u;
    return (patterns_[slice][v][u] = pattern).surface;
  }

  /// Appends the merged rectangles to `faces`, and leaves the merger empty.
  void merge(Face face, std::vector<raster::Face>& faces);

 private:
  template <class Value>
  using Line = std::array<Value, kChunkSide>;

  std::uint32_t slices_ = 0;          ///< A bit for each slice that has any face.
  Line<Line<std::uint32_t>> rows_{};  ///< For each slice and v, a bit for each u that has a face.
  Line<Line<Line<FacePattern>>> patterns_;
};

}  // namespace softvox
