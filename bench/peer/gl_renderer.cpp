#include "gl_renderer.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "context.h"

namespace softvox::peer {
namespace {

constexpr float kLeastNear = 0.02F;

constexpr std::array<std::uint32_t, 6> kQuadIndices{0, 1, 2, 0, 2, 3};

/// OpenGL takes offsets into a buffer as pointers.
const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <class Item>
void upload(GLenum target, const std::vector<Item>& items, GLenum usage) {
  glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

void draw_quads(std::size_t first, std::size_t end) {
  if (first == end) return;
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * kQuadIndices.size()), GL_UNSIGNED_INT,
                 buffer_offset(first * sizeof(kQuadIndices)));
}

/// Its tiles, one below the other.
Image column_of_tiles(const raster::Atlas& atlas) {
  const int side = atlas.tile_size();
  Image column(side, side * atlas.tile_count());
  for (int y = 0; y < column.height; ++y)
    for (int x = 0; x < side; ++x) column.at(x, y) = atlas.texel(y / side, x, y % side);
  return column;
}

bool can_face(const ChunkGeometry& chunk, Face face, const glm::vec3& eye) {
  const int axis = axis_of(face);
  return is_positive(face) ? eye[axis] > chunk.low[axis] : eye[axis] < chunk.high[axis];
}

}  // namespace

GlRenderer::GlRenderer(const World& world, const Scenery& scenery) : pack_(scenery.pack()) {
  glGenFramebuffers(1, &frame_buffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, frame_buffer_);
  glGenRenderbuffers(2, attachments_.data());
  glGenBuffers(1, &indices_);
  const Image sheet = model_sheet(pack_);
  models_ = make_source(sheet, sheet.height);
  blocks_ = make_source(column_of_tiles(scenery.atlas()), scenery.atlas().tile_size());
  WorldGeometry geometry = geometry_of(world, scenery);
  upload(GL_ARRAY_BUFFER, geometry.vertices, GL_STATIC_DRAW);
  reserve_indices(geometry.vertices.size() / 4);
  chunks_ = std::move(geometry.chunks);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  check_gl("loading the world");
}

GlRenderer::~GlRenderer() {
  for (const Source& source : {blocks_, models_}) {
    glDeleteVertexArrays(1, &source.array);
    glDeleteBuffers(1, &source.vertices);
    glDeleteTextures(1, &source.texture);
  }
  glDeleteBuffers(1, &indices_);
  glDeleteRenderbuffers(2, attachments_.data());
  glDeleteFramebuffers(1, &frame_buffer_);
}

GlRenderer::Source GlRenderer::make_source(const Image& layers, int layer_height) const {
  Source source;
  glGenTextures(1, &source.texture);
  glBindTexture(GL_TEXTURE_2D_ARRAY, source.texture);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, layers.width, layer_height, layers.height / layer_height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, layers.pixels.data());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D_ARRAY, filter, GL_NEAREST);

  glGenVertexArrays(1, &source.array);
  glBindVertexArray(source.array);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  glGenBuffers(1, &source.vertices);
  glBindBuffer(GL_ARRAY_BUFFER, source.vertices);
  const auto add_attribute = [](GLuint location, int floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(offset));
  };
  add_attribute(0, 3, offsetof(Vertex, place));
  add_attribute(1, 2, offsetof(Vertex, uv));
  add_attribute(2, 3, offsetof(Vertex, layer));
  return source;
}

void GlRenderer::reserve_indices(std::size_t quads) {
  if (quads <= indexed_quads_) return;
  std::vector<std::uint32_t> indices;
  indices.reserve(quads * kQuadIndices.size());
  for (std::uint32_t quad = 0; quad < quads; ++quad)
    for (const std::uint32_t corner : kQuadIndices) indices.push_back(4 * quad + corner);
  upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
  indexed_quads_ = quads;
}

void GlRenderer::resize(const glm::ivec2& size) {
  size_ = size;
  const auto attach_buffer = [&](GLuint buffer, GLenum format, GLenum role) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, buffer);
  };
  attach_buffer(attachments_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach_buffer(attachments_[1], GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
  glViewport(0, 0, size.x, size.y);
  check_gl("making the frame buffer");
}

float GlRenderer::cull_chunks(const Frustum& frustum) {
  const ChunkPlace home = chunk_of(cell_at(frustum.eye()));
  float nearest = raster::Camera::kMaxCoordinate;
  in_view_.clear();
  for (int index = 0; index < std::ssize(chunks_); ++index) {
    const ChunkGeometry& chunk = chunks_[index];
    if (!frustum.meets(chunk.low, chunk.high)) continue;
    const ChunkPlace apart = glm::abs(chunk.place - home);
    in_view_.emplace_back(apart.x + apart.y + apart.z, index);
    nearest = std::min(nearest, frustum.least_depth(chunk.low, chunk.high));
  }
  std::sort(in_view_.begin(), in_view_.end());
  return nearest;
}

float GlRenderer::cull_models(const raster::Frame& frame, const Frustum& frustum) {
  float nearest = raster::Camera::kMaxCoordinate;
  for (std::vector<Vertex>& vertices : model_vertices_) vertices.clear();
  for (const raster::Quad& quad : frame.quads) {
    const glm::vec3 corner = vector_of(quad.corner);
    const glm::vec3 reach = glm::abs(vector_of(quad.across)) + glm::abs(vector_of(quad.down));
    if (!frustum.meets(corner - reach, corner + reach)) continue;
    add_model_quad(model_vertices_[static_cast<int>(quad.blend)], quad, pack_, frustum.eye());
    nearest = std::min(nearest, frustum.least_depth(corner - reach, corner + reach));
  }
  reserve_indices(frame.quads.size());
  return nearest;
}

void GlRenderer::draw_chunks(Batch batch, const glm::vec3& eye) const {
  glBindVertexArray(blocks_.array);
  glBindTexture(GL_TEXTURE_2D_ARRAY, blocks_.texture);
  for (const auto& entry : in_view_) {
    const ChunkGeometry& chunk = chunks_[entry.second];
    const auto& first = chunk.first[static_cast<int>(batch)];
    // Directions that lie side by side in the buffer share a call.
    std::uint32_t start = first.front();
    for (const Face face : kFaces) {
      const int index = index_of(face);
      if (batch == Batch::crosses || first[index] == first[index + 1] || can_face(chunk, face, eye)) continue;
      draw_quads(start, first[index]);
      start = first[index + 1];
    }
    draw_quads(start, first.back());
  }
}

void GlRenderer::draw_models(raster::Blend blend) const {
  const std::vector<Vertex>& vertices = model_vertices_[static_cast<int>(blend)];
  if (vertices.empty()) return;
  glBindVertexArray(models_.array);
  glBindTexture(GL_TEXTURE_2D_ARRAY, models_.texture);
  glBindBuffer(GL_ARRAY_BUFFER, models_.vertices);
  upload(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
  draw_quads(0, vertices.size() / 4);
}

void GlRenderer::draw_translucent(const glm::vec3& eye) const {
  const auto draw_all = [&] {
    draw_chunks(Batch::translucent, eye);
    draw_models(raster::Blend::translucent);
  };
  if (depth_pass_) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_all();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
  }
  glEnable(GL_BLEND);
  draw_all();
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
}

void GlRenderer::draw(const raster::Frame& frame) {
  const Frustum frustum(frame.camera, size_);
  // The further out the near plane is, the finer are the depths of a distant world.
  const float nearest = std::min(cull_chunks(frustum), cull_models(frame, frustum));
  const std::array matrix = frustum.matrix(std::max(kLeastNear, nearest / 2));
  const glm::vec3 sky = gl_colour(frame.background);
  glClearColor(sky.x, sky.y, sky.z, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  shaders_.use(raster::Blend::opaque, frame, matrix);
  draw_chunks(Batch::opaque, frustum.eye());
  draw_models(raster::Blend::opaque);

  shaders_.use(raster::Blend::cut_out, frame, matrix);
  draw_chunks(Batch::cut_out, frustum.eye());
  glDisable(GL_CULL_FACE);
  draw_chunks(Batch::crosses, frustum.eye());
  glEnable(GL_CULL_FACE);
  draw_models(raster::Blend::cut_out);

  shaders_.use(raster::Blend::translucent, frame, matrix);
  draw_translucent(frustum.eye());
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
