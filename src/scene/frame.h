// The one way to draw a frame: the window, screenshots, tests and benchmarks all come through here.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/image.h"
#include "scene/debris_model.h"
#include "scene/figure_model.h"
#include "scene/framing.h"
#include "scene/scenery.h"
#include "scene/world_view.h"
#include "softvox/raster/renderer.h"

namespace softvox {

using raster::HeatMap;

/// How a view is turned into pixels.
struct FrameOptions {
  double fov = kDefaultFov;           ///< From kMinFov to kMaxFov.
  int samples = 1;                    ///< For each pixel: 1, 4 or 16.
  std::optional<Pixel> background{};  ///< It replaces the sky and the sea. With alpha 0, they are transparent.
  HeatMap heat_map = HeatMap::off;
  bool time_stages = false;     ///< Fills in raster::Counters::seconds.
  bool ground_shadow = false;   ///< In the lit look, draws the shadow on an unseen floor under the world.
  bool completes_last = false;  ///< As in raster::Frame.
};

/// Holds working memory, so that a steady frame allocates nothing. Each thread that draws needs its own.
class FrameDrawer {
 public:
  explicit FrameDrawer(raster::Isa isa = raster::best_isa()) : renderer_(isa) {}

  /// Draws the chunks as `scenery` last meshed them.
  raster::Counters draw(const WorldView& view, const Scenery& scenery, const FrameOptions& options,
                        const raster::Target& target);

  /// What draw() gives the rasterizer for a target of this size. It lasts until the next call of either.
  raster::Frame describe(const WorldView& view, const Scenery& scenery, const FrameOptions& options,
                         const glm::ivec2& size);

  /// The HUD is a second step, so that a window can scale the frame up in between.
  void draw_overlay(std::span<const raster::Sprite> sprites, const raster::Target& target) const {
    renderer_.draw(sprites, target);
  }

 private:
  raster::Renderer renderer_;
  FigureModels figures_;
  DebrisModels debris_;
  std::vector<raster::Quad> quads_;
  std::vector<raster::TileSwap> tile_swaps_;
  std::vector<raster::Sheet> sea_;
};

inline raster::Target target_of(Image& image) { return {image.pixels.data(), image.width, image.height, image.width}; }

}  // namespace softvox
