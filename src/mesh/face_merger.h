#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/face.h"
#include "softvox/raster/chunk.h"
#include "world/chunk.h"

namespace softvox {

/// One block's face that spans its block along u. Equal ones side by side make one quad.
struct FacePattern {
  raster::Surface surface;
  raster::Units depth;  ///< Of its plane, within the block.
  raster::Units v0;
  raster::Units v1;
  raster::Blend blend;
  bool two_sided;

  bool operator==(const FacePattern&) const = default;
};

/// Gathers a chunk's faces of one direction, and merges them greedily into rectangles.
class FaceMerger {
 public:
  void add(int slice, int u, int v, const FacePattern& pattern) {
    slices_ |= 1U << slice;
    rows_[slice][v] |= 1U << u;
    patterns_[slice][v][u] = pattern;
  }

  /// Appends the rectangles, and is then empty again.
  void merge(Face face, std::vector<raster::Face>& faces);

 private:
  template <class Value>
  using Line = std::array<Value, kChunkSide>;

  std::uint32_t slices_ = 0;
  Line<Line<std::uint32_t>> rows_{};  ///< A bit for each u, by slice and v.
  Line<Line<Line<FacePattern>>> patterns_;
};

}  // namespace softvox
