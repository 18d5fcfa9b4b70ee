// The classic look in GLSL.
//
// A Pixel's bytes are blue, green, red and alpha, and OpenGL is told that they are RGBA. So every colour on this side
// has its red and blue swapped, and pictures read back as Pixels with no conversion.
#pragma once

#include <GLES3/gl3.h>

#include "frustum.h"

namespace softvox::peer {

/// In OpenGL's order of channels, from 0 to 1.
glm::vec3 gl_colour(Pixel pixel);

class Shader {
 public:
  /// A shader that may discard loses the early depth test, and fog for each pixel costs an exponential: each has a
  /// variant without.
  Shader(bool discards, bool fog_per_pixel);
  ~Shader() { glDeleteProgram(program_); }
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;

  void use(const raster::Frame& frame, const std::array<glm::vec4, 4>& matrix) const;

 private:
  GLuint program_;
};

}  // namespace softvox::peer
