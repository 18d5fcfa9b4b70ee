#include "snapshot/shoot.h"

#include <xxhash.h>

#include "formats/replay.h"
#include "formats/texture_pack_file.h"
#include "hud/hud.h"

namespace softvox {

SavedGame open_world(const WorldChoice& choice, const Notify& notify) {
  if (choice.file) return load_game(*choice.file, notify);
  return {Game::generate(choice.seed.value_or(WorldChoice::kDefaultSeed), choice.size)};
}

void play_shot(const Shot& shot, Game& game) {
  if (shot.replay) play_replay(read_replay(*shot.replay), game);
  for (Tick tick = 0; tick < shot.ticks; ++tick) game.tick();
}

std::shared_ptr<const TexturePack> pack_of(const Shot& shot) {
  return shot.textures ? load_texture_pack(*shot.textures) : built_in_texture_pack();
}

std::optional<Pose> camera_for(const Shot& shot, const SavedGame& saved, const glm::ivec2& size) {
  if (shot.frame.camera || saved.has_spawn || shot.replay) return shot.frame.camera;
  return frame_whole(saved.game.world(), shot.frame.fov, static_cast<double>(size.x) / size.y);
}

raster::Counters draw_shot(FrameDrawer& drawer, const Shot& shot, const SavedGame& saved, const Scenery& scenery,
                           const raster::Target& target) {
  const Game& game = saved.game;
  FrameOptions options = shot.frame;
  options.highlight = shot.hud;
  options.camera = camera_for(shot, saved, {target.width, target.height});
  const raster::Counters counters = drawer.draw(game, scenery, options, target);
  if (shot.hud) {
    std::vector<raster::Sprite> sprites;
    hud::Canvas canvas(sprites, scenery.pack(), {target.width, target.height});
    hud::draw_hud(canvas, game.world().kinds()[game.player().selected], game.player().mode == EditMode::place);
    drawer.draw_overlay(sprites, target);
  }
  return counters;
}

std::string hash_of(const Image& image) {
  return fmt::format("{:016x}",
                     XXH3_64bits_withSeed(image.pixels.data(), image.pixels.size() * sizeof(Pixel), image.width));
}

}  // namespace softvox
