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
  bool culls_caves = false;
  double softvox_ms = 0;  ///< Both as in bench::Summary::best.
  double llvmpipe_ms = 0;
  /// Of the camera at which the pictures are least alike: the share of pixels that plainly differ, and the pictures.
  double unlike = 0;
  Image ours{};
  Image theirs{};
};

/// Times passes of each in turn, so that both meet the same disturbances, and compares the pictures of the first. Both
/// get the same number of passes: `passes`, or by default up to three, and fewer if llvmpipe is slow. Fills in all but
/// the first three members of the duel.
void fight(Duel& duel, bench::Playback& playback, GlRenderer& gl, raster::Isa isa, std::optional<int> passes);

/// The times and ratios of each scene with and without cave culling, and for each size the worst ratios and their
/// geometric means. A scene's duels come together: one for each size without the culling, and then one for each with
/// it.
std::string table_of(const std::vector<Duel>& duels, const std::vector<glm::ivec2>& sizes);

}  // namespace softvox::peer
