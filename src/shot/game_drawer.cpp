#include "shot/game_drawer.h"

#include "base/parallel.h"
#include "hud/hud.h"

namespace softvox {
namespace {

std::optional<Highlight> highlight_from(const Game& game, const Pose& camera) {
  const std::optional<Pick> target = game.target(camera);
  if (!target) return std::nullopt;
  Highlight highlight{target->cell};
  const std::optional<Placement> place = game.placement(camera);
  if (game.player().mode == EditMode::place && place && place->allowed)
    highlight.ghost = {place->cell, game.player().selected};
  return highlight;
}

}  // namespace

WorldView GameDrawer::view_of(const Game& game, const Viewpoint& viewpoint) {
  const double fraction = viewpoint.tick_fraction;
  const double time = game.time_at(fraction);
  figures_.clear();
  for (const Zombie& zombie : game.zombies())
    figures_.push_back({zombie.body.feet_at(fraction), interpolate(zombie.previous_heading, zombie.heading, fraction),
                        time / 2 + zombie.phase});
  debris_.resize(game.particles().size());
  const auto describe_piece = [&](int at) {
    const Particle& particle = game.particles()[at];
    debris_[at] = {particle.centre_at(fraction), particle.half_side, particle.block, particle.window, kParticleWindow};
  };
  constexpr int kPiecesPerTask = 1024;
  parallel_for(static_cast<int>(debris_.size()), describe_piece, kPiecesPerTask);
  const Pose camera = viewpoint.camera.value_or(game.eye(fraction));
  WorldView view{game.world(), camera,  time,
                 figures_,     debris_, viewpoint.highlight ? highlight_from(game, camera) : std::nullopt};
  view.ortho_scale = viewpoint.ortho_scale;
  view.fog = viewpoint.fog;
  return view;
}

void GameDrawer::draw_hud(const Game& game, const TexturePack& pack, const raster::Target& target) {
  hud_sprites_.clear();
  hud::Canvas canvas(hud_sprites_, pack, {target.width, target.height});
  hud::draw_hud(canvas, game.world().kinds()[game.player().selected], game.player().mode == EditMode::place);
  draw_overlay(hud_sprites_, target);
}

}  // namespace softvox
