// The search for a spawn with a view is no parser, and under the sanitizers it would take nearly all of a run's time.
// The linker's --wrap puts this in the place of find_spawn().
#include "world/spawn.h"

namespace softvox::fuzz {

Spawn quick_spawn(const World& world) asm("__wrap__ZN7softvox10find_spawnERKNS_5WorldE");
Spawn quick_spawn(const World& world) { return {{0.5, world.size().y, 0.5}}; }

}  // namespace softvox::fuzz
