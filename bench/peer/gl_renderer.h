#pragma once

#include <array>
#include <utility>
#include <vector>

#include "shader.h"

namespace softvox::peer {

/// Draws one world as a well-tuned OpenGL game would: from static buffers, culled by frustum and by the faces'
/// direction, from front to back, and with discards only in the cut-outs. It needs a Context, and is its only user.
class GlRenderer {
 public:
  /// The scenery is in the classic look, and must outlive it.
  GlRenderer(const World& world, const Scenery& scenery);
  ~GlRenderer();
  GlRenderer(const GlRenderer&) = delete;
  GlRenderer& operator=(const GlRenderer&) = delete;

  void resize(const glm::ivec2& size);

  /// Only the nearest translucent surface of a pixel is to show. Drawing from front to back nearly always gives that.
  /// Where water lies behind water within a chunk, it takes a pass for their depth first, which costs time.
  void set_depth_pass(bool on) { depth_pass_ = on; }

  /// Takes the frame's camera, lights, background and moving quads. Returns when the last pixel is drawn.
  void draw(const raster::Frame& frame);

  /// The last frame, made opaque.
  Image picture() const;

 private:
  /// Vertices, and the texture that they show.
  struct Source {
    GLuint array = 0;
    GLuint vertices = 0;
    GLuint texture = 0;
  };

  Source make_source(const Image& layers, int layer_height) const;
  void reserve_indices(std::size_t quads);
  /// Each returns the least depth of what it kept.
  float cull_chunks(const Frustum& frustum);
  float cull_models(const raster::Frame& frame, const Frustum& frustum);
  void draw_chunks(Batch batch, const glm::vec3& eye) const;
  void draw_models(raster::Blend blend) const;
  void draw_translucent(const glm::vec3& eye) const;

  const TexturePack& pack_;
  Shaders shaders_;
  glm::ivec2 size_{0};
  bool depth_pass_ = false;
  GLuint frame_buffer_ = 0;
  std::array<GLuint, 2> attachments_{};  ///< Colour and depth.
  GLuint indices_ = 0;
  std::size_t indexed_quads_ = 0;
  Source blocks_;
  Source models_;
  std::vector<ChunkGeometry> chunks_;
  std::vector<std::pair<int, int>> in_view_;           ///< Distance and index of each chunk, nearest first.
  std::array<std::vector<Vertex>, 3> model_vertices_;  ///< By raster::Blend.
};

}  // namespace softvox::peer
