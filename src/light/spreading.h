// Light spreads from the open sky and from glowing blocks. It passes from a cell to its six neighbours, loses one level
// at each step, and enters no cell that stops light. Each level of a cell is the highest that reaches it by any path,
// so the result does not depend on the order of the work.
#pragma once

#include <span>

#include "light/chunk_set.h"
#include "light/light_field.h"
#include "light/light_kinds.h"

namespace softvox {

/// Lights a whole world, in parallel.
LightField spread_light(const World& world, const LightKinds& kinds, ColumnHeights sky_floors);

/// Takes in that `cells` now stop or emit light differently. It visits only the cells whose light may have come from or
/// through those, and adds the chunks that are within one cell of any that it changes.
void respread_light(LightField& field, const World& world, const LightKinds& kinds, std::span<const Cell> cells,
                    ChunkSet& changed);

}  // namespace softvox
