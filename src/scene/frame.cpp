#include "scene/frame.h"

#include "scene/atmosphere.h"
#include "scene/block_model.h"
#include "scene/highlight.h"
#include "scene/lit_scene.h"

namespace softvox {

raster::Counters FrameDrawer::draw(const WorldView& view, const Scenery& scenery, const FrameOptions& options,
                                   const raster::Target& target) {
  return renderer_.draw(describe(view, scenery, options, {target.width, target.height}), target);
}

raster::Frame FrameDrawer::describe(const WorldView& view, const Scenery& scenery, const FrameOptions& options,
                                    const glm::ivec2& size) {
  raster::Frame frame;
  frame.camera = camera_of(view.world, view.camera, options.fov);
  if (view.ortho_scale) {
    frame.camera.projection = raster::Projection::orthographic;
    frame.camera.scale = *view.ortho_scale;
  }
  frame.grid = &scenery.mesh().grid();
  frame.atlas = &scenery.atlas();
  scenery.tile_swaps_at(view.time, tile_swaps_);
  frame.tile_swaps = tile_swaps_;
  frame.samples = options.samples;
  frame.heat_map = options.heat_map;
  frame.time_stages = options.time_stages;
  frame.completes_last = options.completes_last;

  sea_.clear();
  set_atmosphere(frame, sea_, view, scenery, options.background);
  frame.sheets = sea_;
  if (!view.fog) frame.sun.fog_density = frame.shadow.fog_density = 0;

  // Half of the picture's height in blocks. In perspective, that is at a depth of one block.
  const double half_height = view.ortho_scale ? size.y / (2 * *view.ortho_scale) : frame.camera.tan_half_fov;
  const ViewWedge wedge(view, half_height * size.x / size.y);
  figures_.build(quads_, view, scenery.pack(), wedge);
  debris_.add(quads_, view, scenery.pack(), wedge);
  add_held_block(quads_, view, scenery.pack(),
                 frame.camera.tan_half_fov * glm::dvec2(size) / static_cast<double>(size.y));
  if (const LitWorld* lit = scenery.mesh().lit()) {
    light_quads(quads_, frame.camera, view.world, *lit);
    if (options.ground_shadow) add_ground_shadow(quads_, view.world, lit->light().shadows().sun());
  }
  add_highlight(quads_, view, scenery.pack(), 2 * half_height / size.y);
  frame.quads = quads_;
  return frame;
}

}  // namespace softvox
