#include <softvox/engine/world.h>

/// As `softvox render --seed 7 --ticks 100 --hud`.
void draw_island(const char* file) {
  auto world = softvox::engine::World::generate(7);
  world.tick(100);
  world.render({.hud = true}).save(file);
}
