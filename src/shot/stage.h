// The one path from a world to its pictures. The commands, the benchmark, the library and the game all take it.
#pragma once

#include <memory>
#include <optional>

#include "shot/aim.h"
#include "shot/default_camera.h"
#include "shot/open_world.h"
#include "shot/sight_mesher.h"
#include "shot/style.h"

namespace softvox {

/// A game, together with the meshes and textures that it is drawn from.
///
/// Change the game as you like, call remesh(), and draw. Many threads may call the const functions at once, each with a
/// drawer of its own, while no thread calls any other.
class Stage {
 public:
  /// This is cheap, since nothing is meshed yet.
  explicit Stage(SavedGame saved, Style style = {}) : saved_(std::move(saved)), style_(std::move(style)) {}

  /// Opens the shot's world, plays its replay and its ticks, and calls remesh_on_sight(). `previous` is as for
  /// style_of().
  static Stage open(const Shot& shot, const Notify& notify, const Style& previous = {});

  /// Whatever is assigned through these must be a later state of the same world. For another world, make another stage.
  SavedGame& saved() { return saved_; }
  Game& game() { return saved_.game; }
  const SavedGame& saved() const { return saved_; }
  const Game& game() const { return saved_.game; }

  const Style& style() const { return style_; }

  /// If the style is a different one, all the meshes are dropped.
  void restyle(Style style);

  /// Meshes every chunk that has changed since it was last meshed, and returns how many there were. Throws an Error if
  /// the style's filter does not suit the world.
  int remesh();

  /// The same, but it leaves the chunks that were never meshed to draw(), which meshes those that come into sight. The
  /// pictures are the same, and a large world takes far less time and memory.
  int remesh_on_sight();

  /// The same as remesh() for no more than `most_chunks`, of which those nearest to `eye` come first. Once the meshes
  /// take WorldMesh::kMostBytesAhead, it leaves the rest of the world to draw().
  int remesh_nearest(const Point& eye, int most_chunks);

  /// How many chunks remesh_nearest() has left to deal with.
  int stale_chunks();

  /// This and the functions below need one of the four above to have been called for the current style.
  const Scenery& scenery() const;

  /// The world as it is drawn: without the blocks that the style's filter leaves out.
  const World& shown_world() const { return shown().game.world(); }

  /// The camera and the size that draw() uses for a shot. Throws an Error as aim_of() does.
  Aim aim(GameDrawer& drawer, const Shot& shot) const { return aim(drawer, shot, shot.size); }

  /// Draws the chunks as they were last meshed, with no HUD.
  raster::Counters draw(GameDrawer& drawer, const Viewpoint& viewpoint, const FrameOptions& options,
                        const raster::Target& target) const;

  /// The same for a view that the caller has made, as by adding to one from GameDrawer::view_of().
  raster::Counters draw(GameDrawer& drawer, const WorldView& view, const FrameOptions& options,
                        const raster::Target& target) const;

  /// Draws a shot, with its HUD if it has one. Its world, replay, ticks and style are taken to be this stage's.
  Image draw(GameDrawer& drawer, const Shot& shot) const;

  /// The same into a target, whose size counts in place of the shot's.
  raster::Counters draw(GameDrawer& drawer, const Shot& shot, const raster::Target& target) const;

  /// Call this before threads share the drawing of `count` shots, of which `first` is one. If much is left to
  /// mesh it draws that shot once more, so that all threads help with the meshing that they would wait for.
  void prepare_for_shots(GameDrawer& drawer, const Shot& first, std::size_t count) const;

  /// What draw() gives the rasterizer for a target of this size. It lasts until the drawer's next frame. Call
  /// remesh() first if it is to have every chunk.
  raster::Frame describe(GameDrawer& drawer, const Shot& shot, const glm::ivec2& size) const;

 private:
  Scenery& current_scenery();
  const SavedGame& shown() const { return filtered_ ? filtered_->saved() : saved_; }
  Aim aim(GameDrawer& drawer, const Shot& shot, std::optional<glm::ivec2> size) const;
  Viewpoint viewpoint_of(GameDrawer& drawer, const Shot& shot, const glm::ivec2& size) const;

  SavedGame saved_;
  Style style_;
  std::optional<FilteredGame> filtered_;
  std::unique_ptr<Scenery> scenery_;  ///< The const functions change it only through `sight_mesher_`.
  std::unique_ptr<SightMesher> sight_mesher_;
  WorldSize meshed_size_{0};  ///< The size of world that `scenery_` was made for.
  std::unique_ptr<DefaultCamera> default_camera_ = std::make_unique<DefaultCamera>();
};

}  // namespace softvox
