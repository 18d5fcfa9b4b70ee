#pragma once

#include <cstdint>

#include "world/world.h"

namespace softvox {

using Seed = std::int64_t;

/// An island of hills, cliffs, lakes, caves, ores and plants. The same seed and size give the same world everywhere.
World generate_terrain(Seed seed, const WorldSize& size = kDefaultWorldSize);

}  // namespace softvox
