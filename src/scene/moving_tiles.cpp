#include "scene/moving_tiles.h"

#include <cmath>
#include <vector>

#include "base/trig.h"
#include "world/block_table.h"
#include "world/block_tiles.h"

namespace softvox {
namespace {

double wave(double turns) { return sin_cos_degrees(360 * turns).sine; }

/// Places run from 0 to 1 across and down the tile, and the phase from 0 to 1 through the loop. `waves_at(place,
/// phase)` gives a wave for a column, in x, and one for a row, in y. `source(place, waves)` then says which place of
/// the still tile shows at a place in a frame.
template <class WavesAt, class Source>
TileAnimation warped(const TexturePack& pack, Block block, int frame_count, int ticks_per_frame,
                     const WavesAt& waves_at, const Source& source) {
  const Slot slot = BlockTable()[block].slot(Face::plus_x);
  const TileArea tile = tile_in(pack, slot);
  const auto side = static_cast<double>(tile.side);
  TileAnimation animation{slot, ticks_per_frame, {}};
  std::vector<glm::dvec2> waves(tile.side);
  for (int frame = 0; frame < frame_count; ++frame) {
    for (int at = 0; at < tile.side; ++at)
      waves[at] = waves_at((at + 0.5) / side, static_cast<double>(frame) / frame_count);
    Image& image = animation.frames.emplace_back(tile.side, tile.side);
    for (int y = 0; y < tile.side; ++y)
      for (int x = 0; x < tile.side; ++x) {
        const glm::dvec2 place = source((glm::dvec2(x, y) + 0.5) / side, glm::dvec2(waves[x].x, waves[y].y));
        const glm::ivec2 texel = glm::ivec2(glm::floor(place * side)) & (tile.side - 1);
        image.at(x, y) = tile.at(texel.x, texel.y);
      }
  }
  return animation;
}

}  // namespace

TileAnimation churning_lava(const TexturePack& pack) {
  constexpr int kFrames = 32;
  constexpr int kTicksPerFrame = 3;
  constexpr double kReach = 0.09;
  return warped(
      pack, Block::lava, kFrames, kTicksPerFrame,
      [](double place, double phase) { return glm::dvec2(wave(place - phase), wave(place + phase)); },
      [](const glm::dvec2& place, const glm::dvec2& waves) { return place + kReach * glm::dvec2(waves.y, waves.x); });
}

TileAnimation flickering_fire(const TexturePack& pack) {
  constexpr int kFrames = 12;
  constexpr int kTicksPerFrame = 1;
  constexpr double kSway = 0.07;
  constexpr double kSink = 0.13;
  return warped(
      pack, Block::fire, kFrames, kTicksPerFrame,
      [](double place, double phase) {
        return glm::dvec2(wave(2 * place + phase) * wave(place - 2 * phase), wave(place + phase));
      },
      [](const glm::dvec2& place, const glm::dvec2& waves) {
        const double height = 1 - place.y;
        const double sway = kSway * height * waves.y;
        const double sink = kSink * height * (1 + waves.x);
        return glm::dvec2(place.x + sway, std::max(place.y - sink, 0.0));
      });
}

}  // namespace softvox
