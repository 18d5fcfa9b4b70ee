#pragma once

#include <cstdint>

#include "world/world.h"

namespace softvox {

/// Figures by which to compare a world's blocks with what another program reads.
struct Census {
  std::int64_t non_air = 0;
  std::uint32_t low_bytes_crc32 = 0;  ///< Of the ids' low bytes: x fastest, then z, then y.
};

Census take_census(const World& world);

}  // namespace softvox
