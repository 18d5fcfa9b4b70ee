#include <memory>
#include <nlohmann/json.hpp>

#include "base/version.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/graphics_option.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/render_many.h"
#include "cli/server_link.h"
#include "image/hash.h"
#include "image/image_file.h"
#include "image/png.h"
#include "os/terminal.h"
#include "shot/batch/turntable.h"
#include "shot/camera_path.h"
#include "shot/frame_names.h"
#include "shot/frame_pipeline.h"
#include "shot/shot_command.h"
#include "shot/shot_files.h"
#include "shot/shot_options.h"
#include "shot/stage.h"
#include "terminal/show.h"

namespace softvox {
namespace {

struct RenderOptions {
  Shot shot;
  std::vector<std::string> more_worlds;
  std::string output;
  std::filesystem::path sheet;
  std::optional<int> turntable;
  std::optional<std::filesystem::path> path;
  std::filesystem::path save;
  bool json = false;
  std::optional<terminal::Graphics> graphics;

  bool to_stdout() const { return output == "-"; }
  bool is_shown() const { return output.empty(); }
  bool is_animation() const { return turntable && !to_stdout() && output.find('%') == std::string::npos; }
};

ImageFormat output_format(const RenderOptions& options) {
  if (options.is_shown()) return ImageFormat::png;
  const std::optional<ImageFormat> format = options.to_stdout() ? ImageFormat::ppm : image_format_of(options.output);
  if (options.is_animation() && format != ImageFormat::png)
    throw Error("{}: a turntable is an animated PNG; end the name in .png, or number its frames as in turn-%03d.ppm",
                options.output);
  if (!format) throw Error("{}: the picture's name must end in .ppm or .png, or be - for stdout", options.output);
  if (options.to_stdout() && options.json) throw Error("-o - and --json both need stdout; give -o a file");
  if (options.shot.frame.background == Pixel{0} && format != ImageFormat::png)
    throw Error("{}: PPM has no transparency; with --background none, write a .png", options.output);
  return *format;
}

/// The frames that the options ask for. Making it finds every mistake that does not need the world.
struct FrameList {
  ImageFormat format;
  std::size_t count = 1;
  std::vector<Pose> path;
  std::vector<Aim> turntable;       ///< It is filled in once the world is open.
  std::optional<FrameNames> names;  ///< It is set if the frames go to numbered files.

  explicit FrameList(const RenderOptions& options) : format(output_format(options)) {
    if (!options.path && !options.turntable) return;
    if (!options.to_stdout() && !options.is_animation()) names.emplace(options.output);
    if (options.path) path = read_camera_path(*options.path);
    count = options.path ? path.size() : static_cast<std::size_t>(*options.turntable);
  }

  Shot shot_at(std::size_t index, Shot shot) const {
    if (!path.empty()) shot.camera = path[index];
    return turntable.empty() ? shot : aimed(shot, turntable[index]);
  }
};

/// This runs before anything is written, so that a run that is refused leaves nothing behind and replaces no input.
void check_outputs(const RenderOptions& options, const FrameList& frames) {
  OutputGuard guard;
  add_inputs(guard, options.shot);
  if (options.path) guard.add_input(*options.path, FileKind::camera_path);
  for (std::size_t index = 0; index < (frames.names ? frames.count : 1) && !options.to_stdout() && !options.is_shown();
       ++index)
    guard.add_output(frames.names ? (*frames.names)[index] : options.output, FileKind::picture);
  if (options.save.empty()) return;
  if (!has_extension(options.save, {".cw"}))
    throw Error("{}: --save writes only ClassicWorld; end the name in .cw", options.save.string());
  guard.add_output(options.save, FileKind::world);
}

/// Returns the frames' hashes, if the JSON needs them.
std::vector<std::string> write_frames(const RenderOptions& options, const FrameList& frames, const Stage& stage,
                                      raster::Isa isa) {
  std::vector<std::string> hashes;
  std::vector<PngFrame> animation;
  std::optional<terminal::PictureViewer> viewer;
  if (options.is_shown()) viewer = terminal::PictureViewer::for_standard_output(options.graphics);
  Progress progress(frames.count, "frames");
  // Returns the step that writes the frame.
  const auto encode = [&](std::size_t index, Image image) -> FinishFrame {
    if (options.is_shown()) return [picture = viewer->show(image)] { print_picture(picture); };
    if (options.is_animation())
      return [&, frame = std::make_shared<PngFrame>(image)] { animation.push_back(std::move(*frame)); };
    return [&, index, file = image_source(std::move(image), frames.format)] {
      if (options.to_stdout())
        file([](ByteSpan piece) { print_result(piece); });
      else
        write_file(frames.names ? (*frames.names)[index] : options.output, file);
    };
  };
  const auto draw = [&](std::size_t index, GameDrawer& drawer) -> FinishFrame {
    Image image = stage.draw(drawer, frames.shot_at(index, options.shot));
    const std::string hash = options.json ? hash_of(image) : "";
    return [&, hash, write = encode(index, std::move(image))] {
      write();
      if (options.json) hashes.push_back(hash);
      progress.advance();
    };
  };
  run_frames(frames.count, pixels_to_expect(options.shot), isa,
             [&](std::size_t index) { return [&draw, index](GameDrawer& drawer) { return draw(index, drawer); }; });
  if (options.is_animation())
    write_file(options.output, encode_animated_png(animation, turntable_frame_milliseconds(*options.turntable)));
  return hashes;
}

nlohmann::ordered_json render_report(const Game& game, const std::string& hash) {
  const Player& player = game.player();
  const Point feet = player.body.feet;
  return {{"hash", hash},
          {"render_version", kRenderVersion},
          {"tick", game.ticks()},
          {"zombies", game.zombies().size()},
          {"player",
           {{"position", {feet.x, feet.y, feet.z}},
            {"yaw", player.yaw},
            {"pitch", player.pitch},
            {"on_ground", player.body.on_ground}}}};
}

int render_one(const RenderOptions& options, const Machine& machine) {
  FrameList frames(options);
  check_outputs(options, frames);
  const Stage stage = open_stage(options.shot, machine.server);
  GameDrawer drawer(machine.isa);
  if (options.turntable) frames.turntable = turntable_aims(stage, drawer, options.shot, *options.turntable);
  const std::vector<std::string> hashes = write_frames(options, frames, stage, machine.isa);
  if (!options.save.empty()) save_level(options.save, level_from_game(stage.saved()));
  if (options.json) {
    nlohmann::ordered_json report = render_report(stage.game(), hashes.back());
    const Shot last = frames.shot_at(frames.count - 1, options.shot);
    report["camera"] = camera_options_of(aimed(last, stage.aim(drawer, last)));
    if (options.path || options.turntable) report["hashes"] = hashes;
    print_result(report.dump(2) + '\n');
  }
  return kExitDone;
}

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
  return [options](const Machine& machine) { return render(*options, machine); };
}

}  // namespace softvox
