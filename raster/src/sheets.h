#pragma once

#include <cstdint>
#include <vector>

#include "set_up.h"
#include "softvox/raster/frame.h"

namespace softvox::raster {

/// The frame's sheets as the odd faces of a chunk at the origin, which is how the kernel draws them. The result points
/// into `words`.
ChunkSetUp sheets_as_chunk(const Frame& frame, std::vector<std::uint32_t>& words);

}  // namespace softvox::raster
