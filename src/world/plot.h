#pragma once

#include <array>

#include "world/chunk.h"

namespace softvox {

/// A plot is the columns through one chunk, with a margin of one column all round.
inline constexpr int kPlotSide = kChunkSide + 2;

/// A value for each column of a plot, by z and then x. The chunk's own columns have the indices from 1 to 16.
template <class Value>
using Plot = std::array<std::array<Value, kPlotSide>, kPlotSide>;

/// Calls `value_at(x, z)` with each pair of a plot's indices.
template <class ValueAt>
auto plot_of(const ValueAt& value_at) {
  Plot<decltype(value_at(0, 0))> plot;
  for (int z = 0; z < kPlotSide; ++z)
    for (int x = 0; x < kPlotSide; ++x) plot[z][x] = value_at(x, z);
  return plot;
}

}  // namespace softvox
