// The peer's shader programs.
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

/// What a program draws.
enum class Subject : std::uint8_t { chunks, sheets, models, sky };

/// What all the programs of one frame share.
struct ShadedView {
  const raster::Frame& frame;
  std::array<glm::vec4, 4> matrix;  ///< From Frustum.
  int height;                       ///< Of the picture.
};

/// The texture unit from which water reads the depths. All other textures are on unit 0.
inline constexpr int kDepthUnit = 1;

/// How many layers each tile of the atlas takes in its texture.
int mipmap_count(const raster::Atlas& atlas, bool is_smooth);

/// Programs, each made on first use. llvmpipe fetches a uniform anew for every few pixels, so the lights and all else
/// that stays the same from frame to frame are constants in the source.
class Shaders {
 public:
  Shaders() = default;
  ~Shaders();
  Shaders(const Shaders&) = delete;
  Shaders& operator=(const Shaders&) = delete;

  void use(Subject subject, raster::Blend blend, const ShadedView& view);

 private:
  std::map<std::string, GLuint> programs_;  ///< By their constants.
};

}  // namespace softvox::peer
