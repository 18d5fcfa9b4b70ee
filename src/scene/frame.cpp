#include "scene/frame.h"

#include <tbb/task_arena.h>

#include "scene/atmosphere.h"
#include "scene/highlight.h"
#include "scene/particle_model.h"

namespace softvox {

raster::Counters FrameDrawer::draw(const Game& game, const Scenery& scenery, const FrameOptions& options,
                                   const raster::Target& target) {
  return renderer_.draw(describe(game, scenery, options, {target.width, target.height}), target);
}

raster::Frame FrameDrawer::describe(const Game& game, const Scenery& scenery, const FrameOptions& options,
                                    const glm::ivec2& size) {
  const double fraction = options.tick_fraction;
  const Pose view = options.camera.value_or(game.eye(fraction));
  raster::Frame frame;
  frame.camera = camera_of(game.world(), view, options.fov);
  frame.grid = &scenery.mesh().grid();
  frame.atlas = &scenery.atlas();
  frame.samples = options.samples;
  frame.heat_map = options.heat_map;
  frame.time_stages = options.time_stages;

  sea_.clear();
  set_atmosphere(frame, sea_, game, scenery, game.time_at(fraction), options.background);
  frame.sheets = sea_;

  // While it waits for the models, this thread must not take up another frame, which might use this very drawer.
  tbb::this_task_arena::isolate([&] {
    zombies_.build(quads_, game, scenery.pack(), view, frame.camera.tan_half_fov * size.x / size.y, fraction);
    add_particles(quads_, game, scenery.pack(), view, fraction);
  });
  if (options.highlight)
    add_highlight(quads_, game, scenery.pack(), view, fraction, 2 * frame.camera.tan_half_fov / size.y);
  frame.quads = quads_;
  return frame;
}

}  // namespace softvox
