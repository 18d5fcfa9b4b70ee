// One scene at one size, drawn by both renderers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/measure.h"
#include "gl_renderer.h"

namespace softvox::peer {

/// OpenGL snaps vertices to a fraction of a pixel, so the two differ on some edges, and on distant texels. If more than
/// this share of a picture's pixels do, they are not doing the same work.
inline constexpr double kMostUnlike = 0.01;

struct Duel {
  std::string scene;
  glm::ivec2 size{0};
  double softvox_ms = 0;  ///< Both as in bench::Summary::best.
  double llvmpipe_ms = 0;
  /// Of the camera at which the pictures are least alike: the share of pixels that plainly differ, and the pictures.
  double unlike = 0;
  Image ours{};
  Image theirs{};

  double ratio() const { return llvmpipe_ms / softvox_ms; }
};

/// Compares the pictures, which also warms both up, and then times passes of each in turn, so that both meet the same
/// disturbances. Leaves the scene's name empty.
Duel fight(bench::Playback& playback, GlRenderer& gl, const glm::ivec2& size, raster::Isa isa, int passes);

/// Both times and their ratio for each duel, and for each size the worst ratio and the geometric mean.
std::string table_of(const std::vector<Duel>& duels, const std::vector<glm::ivec2>& sizes);

}  // namespace softvox::peer
