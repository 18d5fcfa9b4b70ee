#include <memory>
#include <nlohmann/json.hpp>

#include "base/version.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/world_options.h"
#include "formats/image_file.h"
#include "snapshot/shoot.h"

namespace softvox {
namespace {

struct RenderOptions {
  Shot shot;
  std::string output;
  std::string save;
  bool json = false;
};

ImageFormat output_format(const RenderOptions& options) {
  const std::optional<ImageFormat> format = options.output == "-" ? ImageFormat::ppm : image_format_of(options.output);
  if (!format) throw Error("{}: the picture's name must end in .ppm or .png, or be - for stdout", options.output);
  if (options.output == "-" && options.json) throw Error("-o - and --json both need stdout; give -o a file");
  if (options.shot.frame.background == Pixel{0} && format != ImageFormat::png)
    throw Error("{}: PPM has no transparency; with --background none, write a .png", options.output);
  return *format;
}

nlohmann::ordered_json render_report(const Game& game, const Image& image) {
  const Player& player = game.player();
  const Point feet = player.body.feet;
  return {{"hash", hash_of(image)},
          {"render_version", kRenderVersion},
          {"tick", game.ticks()},
          {"zombies", game.zombies().size()},
          {"player",
           {{"position", {feet.x, feet.y, feet.z}},
            {"yaw", player.yaw},
            {"pitch", player.pitch},
            {"on_ground", player.body.on_ground}}}};
}

int render(const RenderOptions& options, const Machine& machine) {
  const ImageFormat format = output_format(options);
  const Shot& shot = options.shot;
  SavedGame saved = open_world(shot.world, print_notice);
  play_shot(shot, saved.game);
  Scenery scenery(saved.game.world(), pack_of(shot), shot.look);
  scenery.update(saved.game.world());

  Image image(shot.size.x, shot.size.y);
  FrameDrawer drawer(machine.isa);
  draw_shot(drawer, shot, saved, scenery, target_of(image));
  if (options.output == "-")
    print_result(encode_image(image, format));
  else
    save_image(options.output, image);
  if (!options.save.empty()) save_level(options.save, level_from_game(saved));
  if (options.json) print_result(render_report(saved.game, image).dump(2) + '\n');
  return kExitDone;
}

}  // namespace

Run define_render(CLI::App& command) {
  auto options = std::make_shared<RenderOptions>();
  command.description("Draw a world to a picture, with no display");
  command.add_option("-o,--output", options->output, "A .ppm or .png file, or - for PPM on stdout")
      ->required()
      ->option_text("FILE");
  add_shot_options(command, options->shot);
  command.add_option("--save", options->save, "Also write the world as it stands after the replay and ticks")
      ->option_text("OUT.cw");
  command.add_flag("--json", options->json, "Print the picture's hash and the game's state");
  command.footer("Example:\n  softvox render --seed 7 --camera 128,70,200,0,30 --size 1920x1080 -o shot.png");
  return [options](const Machine& machine) { return render(*options, machine); };
}

}  // namespace softvox
