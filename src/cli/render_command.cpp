#include <memory>

#include "benchmark/built_in.h"
#include "cli/commands.h"
#include "cli/graphics_option.h"
#include "cli/options.h"
#include "cli/render_many.h"
#include "cli/render_one.h"
#include "image/image_file.h"
#include "os/terminal.h"
#include "shot/batch/turntable.h"
#include "shot/shot_options.h"

namespace softvox {
namespace {

bool names_folder(const std::filesystem::path& path) {
  return !path.empty() && (!path.has_filename() || status_of(path).type == FileType::folder);
}

int render(const RenderOptions& options, const Machine& machine) {
  check_shot(options.shot);
  const std::optional<std::filesystem::path>& world = options.shot.world.file;
  const bool is_many = !options.more_worlds.empty() || !options.sheet.empty() ||
                       (world && (names_folder(*world) || names_folder(options.output)));
  // One picture can be shown in the terminal. A script that has left out -o is told so, unless it asks for that.
  const bool can_be_shown =
      !is_many && !options.path && !options.turntable && (options.graphics || output_goes_to_terminal());
  if (options.output.empty() && options.sheet.empty() && !can_be_shown)
    throw Error("--output is required; see `softvox render --help`");
  if (!is_many) return render_one(options, machine);

  if (machine.server) throw Error("a server's map is drawn alone; give -o a file, such as map.png");
  if (!world) throw Error("--sheet needs worlds; name their files or their folder");
  if (options.path || !options.save.empty()) throw Error("--path and --save are for one world, drawn to -o FILE");
  if (options.to_stdout() || (image_format_of(options.output) && !names_folder(options.output)))
    throw Error("{}; give -o a folder, such as pictures/, and not {}",
                names_folder(*world) ? world->string() + ": this is a folder" : "each world gets a picture of its own",
                options.output);
  std::vector<std::string> places = options.more_worlds;
  places.insert(places.begin(), world->string());
  return render_many({places, options.shot, options.output, options.sheet, options.turntable, options.json},
                     machine.isa);
}

}  // namespace

Run define_render(CLI::App& command) {
  auto options = std::make_shared<RenderOptions>();
  command.description("Draw a world, or many, to pictures, with no display");
  command
      .add_option("-o,--output", options->output,
                  "A .ppm or .png file, or - for PPM on stdout. For many worlds, a folder such as pictures/. "
                  "Without it, the picture is shown in the terminal")
      ->option_text("FILE");
  add_shot_options(command, options->shot);
  command
      .add_option("MORE", options->more_worlds, "Further worlds. A folder stands for all the worlds in and below it")
      ->option_text("FILE...");
  add_option(command, {"sheet", types::path(), "Write a labelled contact sheet of the worlds. -o may then be left out"},
             options->sheet);
  add_option(command,
             {"path", types::optional(types::path()),
              "Draw a frame for each line of FILE, written as for --camera: to files numbered from 0, such as "
              "-o shot-%03d.png, or to a PPM stream"},
             options->path)
      ->excludes("--camera", "--view");
  add_option(command,
             {"turntable", types::optional(types::whole_number(1, kMaxTurntableFrames)),
              "Draw N frames round the view, or round iso: to an animated .png, or as for --path"},
             options->turntable)
      ->excludes("--camera", "--path");
  CLI::Option* const scene = add_option(command,
                                        {"scene", types::optional(bench::scene_name_type()),
                                         "Draw a scene that `softvox bench` times, by default in its classic look. -o "
                                         "NAME-%02d.png draws all its frames"},
                                        options->scene);
  for (const char* name : {"WORLD", "MORE", "--world-size", "--terrain", "--path", "--camera", "--view", "--replay",
                           "--turntable", "--sheet"})
    scene->excludes(name);
  add_option(command,
             {"frame", types::optional(types::whole_number(0, bench::kCameras - 1)), "Which frame of the scene", "0"},
             options->frame)
      ->needs(scene);
  add_option(command, {"save", types::path("OUT.cw"), "Also write the world as it stands after the replay and ticks"},
             options->save);
  command.add_flag("--json", options->json, "Print the picture's hash, its camera as options, and the game's state");
  add_graphics_option(command, options->graphics)->excludes("--output");
  command.footer(
      "Examples:\n  softvox render --seed 7 --camera 128,70,200,0,30 --size 1920x1080 -o shot.png\n"
      "  softvox render castle.cw --view iso --clip 0,0,0,64,20,64 --hide leaves -o inside.png\n"
      "  softvox render models/ --view iso --size 256x256 -o thumbnails/ --sheet sheet.png\n"
      "  softvox render robot.vox --turntable 60 --size 400x400 -o robot.png\n"
      "  softvox render --path flight.txt -o - | ffmpeg -f image2pipe -framerate 30 -i - -pix_fmt yuv420p flight.mp4");
  return [options, look = command.get_option("--look")](const Machine& machine) {
    if (options->scene && look->empty()) options->shot.look = Look::classic;
    return render(*options, machine);
  };
}

}  // namespace softvox
