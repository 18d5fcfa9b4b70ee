// The cave culling of Minecraft and its kin. Each chunk records which pairs of its sides are joined through cells that
// can be seen through. A line of sight only ever moves away from the eye along each axis, so a chunk can be seen only
// if a chain of such joins leads outwards to it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "frustum.h"

namespace softvox::peer {

/// A bit for each Face of a chunk, by index_of().
using Sides = std::uint8_t;

/// For each side by which a line of sight may enter a chunk, those by which it may leave.
using Passages = std::array<Sides, kFaces.size()>;

Passages passages_through(const World& world, const BlockForms& forms, const ChunkPlace& place);

/// Sets `entered`, for each chunk, to the sides by which a line of sight in the frustum may enter it. A chunk with none
/// cannot be seen. The eye must not be inside an opaque block, from where one sees through walls.
void trace_passages(const World& world, const std::vector<Passages>& passages, const Frustum& frustum,
                    std::vector<Sides>& entered);

}  // namespace softvox::peer
