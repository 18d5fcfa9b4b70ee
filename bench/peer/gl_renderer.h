#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gl_world.h"
#include "shader.h"

namespace softvox::peer {

/// Draws one world as a well-tuned OpenGL game would. It needs a Context, and is its only user.
class GlRenderer {
 public:
  /// The scenery is in the classic or the smooth look, and must outlive it.
  GlRenderer(const Scenery& scenery, bool culls_caves);
  ~GlRenderer();
  GlRenderer(const GlRenderer&) = delete;
  GlRenderer& operator=(const GlRenderer&) = delete;

  void resize(const glm::ivec2& size);

  /// Meshes what has changed in the world, and draws it with all else that the frame describes. Returns when the last
  /// pixel is drawn.
  void draw(const World& world, const raster::Frame& frame);

  /// The last frame, made opaque.
  Image picture() const;

 private:
  /// Returns a depth that none of the models and sheets is nearer than.
  float gather_moving_quads(const raster::Frame& frame, const Frustum& frustum);
  void draw_blend(raster::Blend blend, const ShadedView& view);
  void draw_sky(const ShadedView& view);

  const TexturePack& pack_;
  Shaders shaders_;
  glm::ivec2 size_{0};
  GLuint frame_buffer_ = 0;
  GLuint colours_ = 0;
  GLuint depths_ = 0;
  LayeredTexture tiles_;
  LayeredTexture model_sheet_;
  std::optional<LayeredTexture> clouds_;
  GlWorld chunks_;
  QuadBuffer moving_;
  std::array<std::vector<Vertex>, 3> model_vertices_;  ///< By raster::Blend, as are the sheets'.
  std::array<std::vector<Vertex>, 3> sheet_vertices_;
};

}  // namespace softvox::peer
