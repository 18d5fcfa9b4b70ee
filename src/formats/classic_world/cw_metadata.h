// A world's kinds of block, environment and spawn, as ClassicWorld tags. What the standard tags cannot hold is in
// Metadata/softvox. The tags are those of the file's root.
#pragma once

#include "formats/level.h"

namespace softvox {

/// Throws an Error if the file is from a later version of softvox. `chunks` have the low bytes of its blocks.
BlockTable read_cw_kinds(const nbt::Compound& tags, std::span<const Chunk> chunks);

void apply_cw_environment(const nbt::Compound& tags, World& world);

std::optional<Spawn> read_cw_spawn(const nbt::Compound& tags, const World& world);

/// Writes the kinds of block, the environment and the spawn into `tags`. All other tags stay as they are.
void update_cw_metadata(nbt::Compound& tags, const World& world, const std::optional<Spawn>& spawn);

}  // namespace softvox
