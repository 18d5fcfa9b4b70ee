// Land as a height and a few layers for each column. Every kind of terrain starts as this.
#pragma once

#include <functional>

#include "world/terrain/stack.h"
#include "world/terrain/underground.h"
#include "world/world.h"

namespace softvox {

/// Gives the columns of the plot whose lowest corner is `first`. Those that are outside the world are not used.
using ColumnSource = std::function<Plot<Column>(const Cell& first)>;

/// Makes a world that stands in a sea. It calls `source` once for each stack of chunks, on many threads at once.
World world_of_columns(const WorldSize& size, int sea_level, const ColumnSource& source,
                       Underground* underground = nullptr);

/// 0 up to `from`, 1 beyond `to`, and smooth between them.
inline double ramp(double value, double from, double to) { return glm::smoothstep(from, to, value); }

/// How far inland a column is, in widths of a belt around the world that has rounded corners: 0 at the world's edge,
/// and 1 from the belt's inner side on.
double distance_inland(const WorldSize& size, double belt, int x, int z);

}  // namespace softvox
