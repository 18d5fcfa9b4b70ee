#include "benchmark/playback.h"

#include <utility>

namespace softvox::bench {

Playback::Playback(const Scene& scene, const Shot& shot, Style style)
    : scene_(scene), shot_(shot), stage_(scene.start, std::move(style)) {
  remesh();
}

void Playback::rewind() {
  edit({undo_.rbegin(), undo_.rend()});
  undo_.clear();
  remesh();
}

void Playback::go_to(int step) {
  if (step == 0 && !undo_.empty()) rewind();
  edit(scene_.steps[step].edits);
  scene_.steps[step].aim(shot_);
}

glm::ivec2 Playback::size_of_shot() {
  go_to(0);
  remesh();
  GameDrawer drawer;
  return stage_.aim(drawer, shot_).size;
}

raster::Counters Playback::draw(GameDrawer& drawer, const raster::Target& target, bool time_stages) {
  shot_.frame.time_stages = time_stages;
  return stage_.draw(drawer, shot_, target);
}

void Playback::edit(const std::vector<BlockChange>& changes) {
  if (changes.empty()) return;
  World world = game().world();
  for (const BlockChange& change : changes) {
    undo_.push_back({change.cell, world.at(change.cell)});
    world.set(change.cell, change.block);
  }
  stage_.game() = Game(std::move(world), scene_.start.game.state());
}

}  // namespace softvox::bench
