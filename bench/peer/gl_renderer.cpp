#include "gl_renderer.h"

#include <GLES2/gl2ext.h>

#include <algorithm>
#include <cmath>

#include "context.h"

namespace softvox::peer {
namespace {

constexpr float kLeastNear = 0.02F;

/// Sheets end where the fog is this thick, and lets through less than half of a step of colour.
constexpr float kHidingFog = 3;

/// Each mipmap of each tile, at full size, one below the other.
Image column_of_tiles(const raster::Atlas& atlas, int mipmaps) {
  const int side = atlas.tile_size();
  Image column(side, side * mipmaps * atlas.tile_count());
  for (int y = 0; y < column.height; ++y)
    for (int x = 0; x < side; ++x)
      column.at(x, y) = atlas.texel(y / side / mipmaps, x, y % side, 1 << y / side % mipmaps);
  return column;
}

}  // namespace

GlRenderer::GlRenderer(const Scenery& scenery, bool culls_caves)
    : pack_(scenery.pack()),
      tiles_(column_of_tiles(scenery.atlas(), mipmap_count(scenery.atlas(), scenery.look() == Look::smooth)),
             scenery.atlas().tile_size()),
      model_sheet_(model_sheet(pack_), pack_.terrain.height + pack_.skin.height),
      chunks_(scenery, culls_caves) {
  if (!scenery.clouds().pixels.empty()) clouds_.emplace(scenery.clouds(), scenery.clouds().height);
  glGenFramebuffers(1, &frame_buffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, frame_buffer_);
  glGenRenderbuffers(1, &colours_);
  glGenTextures(1, &depths_);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  check_gl("loading the textures");
}

GlRenderer::~GlRenderer() {
  glDeleteTextures(1, &depths_);
  glDeleteRenderbuffers(1, &colours_);
  glDeleteFramebuffers(1, &frame_buffer_);
}

void GlRenderer::resize(const glm::ivec2& size) {
  size_ = size;
  glBindRenderbuffer(GL_RENDERBUFFER, colours_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours_);
  // Water reads the depths while it is tested against them. llvmpipe allows that, which spares it a copy.
  glActiveTexture(GL_TEXTURE0 + kDepthUnit);
  glBindTexture(GL_TEXTURE_2D, depths_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
  glActiveTexture(GL_TEXTURE0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_, 0);
  glViewport(0, 0, size.x, size.y);
  check_gl("making the frame buffer");
}

float GlRenderer::gather_moving_quads(const raster::Frame& frame, const Frustum& frustum) {
  float nearest = raster::Camera::kMaxCoordinate;
  for (std::vector<Vertex>& vertices : model_vertices_) vertices.clear();
  for (const raster::Quad& quad : frame.quads) {
    const glm::vec3 corner = vector_of(quad.corner);
    const glm::vec3 reach = glm::abs(vector_of(quad.across)) + glm::abs(vector_of(quad.down));
    if (!frustum.meets(corner - reach, corner + reach)) continue;
    add_model_quad(model_vertices_[static_cast<int>(quad.blend)], quad, pack_, frustum.eye());
    nearest = std::min(nearest, frustum.least_depth(corner - reach, corner + reach));
  }
  for (std::vector<Vertex>& vertices : sheet_vertices_) vertices.clear();
  for (const raster::Sheet& sheet : frame.sheets) {
    const glm::vec3 low(sheet.x0, sheet.y, sheet.z0);
    const glm::vec3 high(sheet.x1, sheet.y + sheet.height, sheet.z1);
    if (!frustum.meets(low, high)) continue;
    add_sheet(sheet_vertices_[static_cast<int>(sheet.blend)], sheet, frustum.eye(),
              frustum.longest_ray() * kHidingFog / frame.sun.fog_density);
    nearest = std::min(nearest, frustum.least_depth(low, high));
  }
  return nearest;
}

void GlRenderer::draw_blend(raster::Blend blend, const ShadedView& view) {
  const glm::vec3 eye = vector_of(view.frame.camera.eye);
  const auto stream = [&](Subject subject, const std::vector<Vertex>& vertices) {
    if (vertices.empty()) return;
    shaders_.use(subject, blend, view);
    moving_.stream(vertices);
  };
  // The smooth look's blocks give the share of what is behind them for each channel.
  if (view.frame.shading == raster::Shading::smooth)
    glBlendFunc(GL_ONE, GL_SRC1_COLOR_EXT);
  else
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  tiles_.bind();
  shaders_.use(Subject::chunks, blend, view);
  chunks_.draw(batch_of(blend), eye);
  if (blend == raster::Blend::cut_out) {
    glDisable(GL_CULL_FACE);
    chunks_.draw(Batch::crosses, eye);
    glEnable(GL_CULL_FACE);
  }
  stream(Subject::sheets, sheet_vertices_[static_cast<int>(blend)]);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  model_sheet_.bind();
  stream(Subject::models, model_vertices_[static_cast<int>(blend)]);
}

/// It is drawn only above the horizon, and only where nothing solid is.
void GlRenderer::draw_sky(const ShadedView& view) {
  const raster::Camera& camera = view.frame.camera;
  const double horizon = (1 - camera.pitch.sine / camera.pitch.cosine / camera.tan_half_fov) / 2;
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, size_.x, static_cast<int>(std::lround(std::clamp(horizon, 0.0, 1.0) * size_.y)));
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_LEQUAL);
  glBindVertexArray(0);
  clouds_->bind();
  shaders_.use(Subject::sky, raster::Blend::opaque, view);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDepthFunc(GL_LESS);
  glEnable(GL_CULL_FACE);
  glDisable(GL_SCISSOR_TEST);
}

void GlRenderer::draw(const World& world, const raster::Frame& frame) {
  chunks_.update(world);
  const Frustum frustum(frame.camera, size_);
  // The further out the near plane is, the finer are the depths of a distant world.
  const float nearest = std::min(chunks_.cull(world, frustum), gather_moving_quads(frame, frustum));
  const ShadedView view{frame, frustum.matrix(std::max(kLeastNear, nearest / 2)), size_.y};
  const glm::vec3 background = gl_colour(frame.background);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  draw_blend(raster::Blend::opaque, view);
  draw_blend(raster::Blend::cut_out, view);
  glDepthMask(GL_FALSE);
  if (frame.sky) draw_sky(view);
  glEnable(GL_BLEND);
  draw_blend(raster::Blend::translucent, view);
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glFinish();
}

Image GlRenderer::picture() const {
  Image image(size_.x, size_.y);
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  check_gl("drawing");
  for (Pixel& pixel : image.pixels) pixel |= make_pixel(0, 0, 0);
  return image;
}

}  // namespace softvox::peer
