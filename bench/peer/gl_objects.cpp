#include "gl_objects.h"

#include <cstddef>

namespace softvox::peer {
namespace {

constexpr std::array<std::uint32_t, 6> kQuadIndices{0, 1, 2, 0, 2, 3};
constexpr std::size_t kQuadBytes = 4 * sizeof(Vertex);

/// OpenGL takes offsets into a buffer as pointers.
const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

LayeredTexture::LayeredTexture(const Image& layers, int layer_height) {
  glGenTextures(1, &name_);
  bind();
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, layers.width, layer_height, layers.height / layer_height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, layers.pixels.data());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D_ARRAY, filter, GL_NEAREST);
}

QuadBuffer::QuadBuffer() {
  glGenVertexArrays(1, &array_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &indices_);
  bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  const auto add_attribute = [](GLuint location, int floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(offset));
  };
  add_attribute(0, 3, offsetof(Vertex, place));
  add_attribute(1, 2, offsetof(Vertex, uv));
  add_attribute(2, 3, offsetof(Vertex, tile));
}

QuadBuffer::~QuadBuffer() {
  glDeleteVertexArrays(1, &array_);
  glDeleteBuffers(1, &vertices_);
  glDeleteBuffers(1, &indices_);
}

void QuadBuffer::bind() const {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
}

void QuadBuffer::reset(std::size_t capacity) {
  bind();
  capacity_ = capacity;
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity * kQuadBytes), nullptr, GL_DYNAMIC_DRAW);
  if (capacity <= indexed_quads_) return;
  std::vector<std::uint32_t> indices;
  indices.reserve(capacity * kQuadIndices.size());
  for (std::uint32_t quad = 0; quad < capacity; ++quad)
    for (const std::uint32_t corner : kQuadIndices) indices.push_back(4 * quad + corner);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity * sizeof(kQuadIndices)), indices.data(),
               GL_STATIC_DRAW);
  indexed_quads_ = capacity;
}

void QuadBuffer::write(std::size_t first, std::span<const Vertex> vertices) const {
  bind();
  glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(first * kQuadBytes),
                  static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data());
}

void QuadBuffer::draw(std::size_t first, std::size_t end) {
  if (first == end) return;
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * kQuadIndices.size()), GL_UNSIGNED_INT,
                 buffer_offset(first * sizeof(kQuadIndices)));
}

void QuadBuffer::stream(std::span<const Vertex> vertices) {
  const std::size_t quads = vertices.size() / 4;
  if (quads > capacity_) reset(2 * quads);
  write(0, vertices);
  draw(0, quads);
}

}  // namespace softvox::peer
