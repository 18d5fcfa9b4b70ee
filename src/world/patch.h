#pragma once

#include <array>

#include "world/chunk.h"

namespace softvox {

/// A patch is the columns through one chunk, with a margin of one column all round.
inline constexpr int kPatchSide = kChunkSide + 2;

/// A value for each column of a patch, by z and then x. The chunk's own columns have the indices from 1 to 16.
template <class Value>
using Patch = std::array<std::array<Value, kPatchSide>, kPatchSide>;

/// Calls `value_at(x, z)` with each pair of a patch's indices.
template <class ValueAt>
auto patch_of(const ValueAt& value_at) {
  Patch<decltype(value_at(0, 0))> patch;
  for (int z = 0; z < kPatchSide; ++z)
    for (int x = 0; x < kPatchSide; ++x) patch[z][x] = value_at(x, z);
  return patch;
}

}  // namespace softvox
