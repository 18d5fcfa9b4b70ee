#include "scene/particle_model.h"

#include <tbb/parallel_for.h>

#include "scene/model_quad.h"

namespace softvox {
namespace {

constexpr float kParticleShade = 0.8F;
constexpr std::size_t kParticlesPerTask = 256;

raster::Texture window_of(const raster::Texture& tile, const Particle& particle) {
  const int side = glm::max(1, static_cast<int>(kParticleWindow * tile.width));
  const glm::ivec2 corner(particle.window * static_cast<double>(tile.width));
  return tile.part(corner.x, corner.y, side, side);
}

}  // namespace

void add_particles(std::vector<raster::Quad>& quads, const Game& game, const TexturePack& pack, const Pose& view,
                   double tick_fraction) {
  const Point forward = view.forward();
  const Point right = Pose{.yaw = view.yaw + 90}.forward();
  const Point down = glm::cross(forward, right);
  const auto model_of = [&](const Particle& particle) {
    const Point centre = particle.centre_at(tick_fraction);
    const BlockKind& kind = game.world().kinds()[particle.block];
    const double half = particle.half_side;
    raster::Quad quad = quad_of({centre - half * (right + down), 2 * half * right, 2 * half * down},
                                window_of(block_tile(pack, kind, Face::plus_x), particle));
    quad.tint = kind.colour.value_or(raster::kWhite);
    quad.brightness = kParticleShade;
    quad.exposure = exposure_at(game.world(), centre);
    quad.blend = kind.draw == Draw::cut_out ? raster::Blend::cut_out : raster::Blend::opaque;
    return quad;
  };
  const std::size_t first = quads.size();
  quads.resize(first + game.particles().size());
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, game.particles().size(), kParticlesPerTask),
                    [&](const auto& range) {
                      for (std::size_t at = range.begin(); at < range.end(); ++at)
                        quads[first + at] = model_of(game.particles()[at]);
                    });
}

}  // namespace softvox
