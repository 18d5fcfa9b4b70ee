// The classic look in GLSL.
//
// A Pixel's bytes are blue, green, red and alpha, and OpenGL is told that they are RGBA. So every colour on this side
// has its red and blue swapped, and pictures read back as Pixels with no conversion.
#pragma once

#include <GLES3/gl3.h>

#include <map>
#include <string>

#include "frustum.h"

namespace softvox::peer {

/// In OpenGL's order of channels, from 0 to 1.
glm::vec3 gl_colour(Pixel pixel);

/// A program for each Blend and each set of lights, made on first use. llvmpipe fetches a uniform anew for every few
/// pixels, so the lights are constants in the source.
class Shaders {
 public:
  Shaders() = default;
  ~Shaders();
  Shaders(const Shaders&) = delete;
  Shaders& operator=(const Shaders&) = delete;

  void use(raster::Blend blend, const raster::Frame& frame, const std::array<glm::vec4, 4>& matrix);

 private:
  std::map<std::string, GLuint> programs_;  ///< By their constants.
};

}  // namespace softvox::peer
