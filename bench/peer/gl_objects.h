// The buffers and textures that the peer draws from. All need a Context.
#pragma once

#include <GLES3/gl3.h>

#include <span>

#include "geometry.h"

namespace softvox::peer {

/// An array texture that is sampled at the nearest texel.
class LayeredTexture {
 public:
  /// `layers` has them one below the other.
  LayeredTexture(const Image& layers, int layer_height);
  ~LayeredTexture() { glDeleteTextures(1, &name_); }
  LayeredTexture(const LayeredTexture&) = delete;
  LayeredTexture& operator=(const LayeredTexture&) = delete;

  void bind() const { glBindTexture(GL_TEXTURE_2D_ARRAY, name_); }

 private:
  GLuint name_ = 0;
};

/// Quads, with the indices that make two triangles of each. Places and counts are in quads.
class QuadBuffer {
 public:
  QuadBuffer();
  ~QuadBuffer();
  QuadBuffer(const QuadBuffer&) = delete;
  QuadBuffer& operator=(const QuadBuffer&) = delete;

  void bind() const;

  /// Drops the content, and makes room for so many quads.
  void reset(std::size_t capacity);
  std::size_t capacity() const { return capacity_; }

  void write(std::size_t first, std::span<const Vertex> vertices) const;

  /// It must be bound.
  static void draw(std::size_t first, std::size_t end);

  /// Replaces the content, and draws it.
  void stream(std::span<const Vertex> vertices);

 private:
  GLuint array_ = 0;
  GLuint vertices_ = 0;
  GLuint indices_ = 0;
  std::size_t capacity_ = 0;
  std::size_t indexed_quads_ = 0;
};

}  // namespace softvox::peer
