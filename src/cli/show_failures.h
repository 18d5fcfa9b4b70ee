#pragma once

#include "golden/check.h"
#include "terminal/graphics.h"

namespace softvox {

/// Shows in the terminal the first few pictures that differ from their goldens, or have none.
void show_failures(const std::vector<ShotResult>& results, std::optional<terminal::Graphics> graphics, raster::Isa isa);

}  // namespace softvox
