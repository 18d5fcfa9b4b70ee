#pragma once

#include <vector>

#include "benchmark/scene.h"
#include "benchmark/statistics.h"
#include "shot/stage.h"

namespace softvox::bench {

/// Takes a scene through its steps, pass after pass. The scene must outlive it.
class Playback {
 public:
  /// Meshes the whole world. The shot gives the options of a frame, and `style` is the one that it asks for.
  Playback(const Scene& scene, const Shot& shot, Style style);
  Playback(const Scene& scene, const Shot& shot) : Playback(scene, shot, style_of(shot, [](const std::string&) {})) {}

  int step_count() const { return static_cast<int>(scene_.steps.size()); }

  /// Undoes all edits, and remeshes.
  void rewind();

  /// Sets the step's camera, and makes its edits without remeshing them. Take the steps in order, since step 0 first
  /// undoes the edits of the pass before.
  void go_to(int step);

  /// The size that `render` would give the first frame.
  glm::ivec2 size_of_shot();

  /// Returns the number of chunks that it remeshed.
  int remesh() { return stage_.remesh(); }

  raster::Counters draw(GameDrawer& drawer, const raster::Target& target, bool time_stages = false);

  /// What draw() gives the rasterizer. It lasts until the drawer's next frame.
  raster::Frame describe(GameDrawer& drawer, const glm::ivec2& size) const {
    return stage_.describe(drawer, shot_, size);
  }

  /// Goes through all steps, and returns the milliseconds that each took to remesh and to `draw`.
  template <class Draw>
  std::vector<double> time_pass(const Draw& draw) {
    std::vector<double> times(step_count());
    for (int step = 0; step < step_count(); ++step) {
      go_to(step);
      times[step] = milliseconds_of([&] {
        remesh();
        draw();
      });
    }
    return times;
  }

  const Shot& shot() const { return shot_; }
  const Game& game() const { return stage_.game(); }
  const Scenery& scenery() const { return stage_.scenery(); }

 private:
  void edit(const std::vector<BlockChange>& changes);

  const Scene& scene_;
  Shot shot_;
  Stage stage_;
  std::vector<BlockChange> undo_;  ///< The blocks that this pass's edits replaced, the oldest first.
};

}  // namespace softvox::bench
