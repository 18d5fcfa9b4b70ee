#include "cli/render_one.h"

#include <memory>
#include <nlohmann/json.hpp>

#include "base/version.h"
#include "benchmark/built_in.h"
#include "cli/console.h"
#include "cli/progress.h"
#include "cli/server_link.h"
#include "image/hash.h"
#include "image/image_file.h"
#include "image/png.h"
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

using SharedStage = std::shared_ptr<const Stage>;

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
  std::vector<Aim> turntable;  ///< It is filled in once the world is open.
  std::optional<bench::Scene> scene;
  std::size_t first_step = 0;       ///< Of the scene.
  std::optional<FrameNames> names;  ///< It is set if the frames go to numbered files.

  explicit FrameList(const RenderOptions& options) : format(output_format(options)) {
    if (options.scene) scene = bench::built_in_scene(*options.scene, options.shot);
    first_step = options.frame.value_or(0);
    if (!options.is_sequence()) return;
    if (!options.to_stdout() && !options.is_animation()) names.emplace(options.output);
    if (options.path) path = read_camera_path(*options.path);
    count = scene ? scene->steps.size() : options.path ? path.size() : static_cast<std::size_t>(*options.turntable);
  }

  Shot shot_at(std::size_t index, Shot shot) const {
    if (scene) scene->steps[first_step + index].aim(shot);
    if (!path.empty()) shot.camera = path[index];
    return turntable.empty() ? shot : aimed(shot, turntable[index]);
  }

  /// Whether a frame needs another stage than the frame before.
  bool has_edits(std::size_t index) const { return scene && index > 0 && !scene->steps[index].edits.empty(); }

  SharedStage stage_of_scene(std::size_t index, const Style& style) const {
    const auto stage = std::make_shared<Stage>(scene->game_at(first_step + index), style);
    stage->remesh();
    return stage;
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

/// Returns the frames' hashes, if the JSON needs them. `stage` goes from the first frame's to the last's.
std::vector<std::string> write_frames(const RenderOptions& options, const FrameList& frames, SharedStage& stage,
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
  const auto draw = [&](std::size_t index, const Stage& shown, GameDrawer& drawer) -> FinishFrame {
    Image image = shown.draw(drawer, frames.shot_at(index, options.shot));
    const std::string hash = options.json ? hash_of(image) : "";
    return [&, hash, write = encode(index, std::move(image))] {
      write();
      if (options.json) hashes.push_back(hash);
      progress.advance();
    };
  };
  run_frames(frames.count, pixels_to_expect(options.shot), isa, [&](std::size_t index) {
    if (frames.has_edits(index)) stage = frames.stage_of_scene(index, stage->style());
    return [&draw, index, stage](GameDrawer& drawer) { return draw(index, *stage, drawer); };
  });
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

}  // namespace

int render_one(const RenderOptions& options, const Machine& machine) {
  FrameList frames(options);
  check_outputs(options, frames);
  SharedStage stage = frames.scene ? frames.stage_of_scene(0, style_of(options.shot, print_notice))
                                   : std::make_shared<Stage>(open_stage(options.shot, machine.server));
  GameDrawer drawer(machine.isa);
  if (options.turntable) frames.turntable = turntable_aims(*stage, drawer, options.shot, *options.turntable);
  stage->prepare_for_shots(drawer, frames.shot_at(0, options.shot), frames.count);
  const std::vector<std::string> hashes = write_frames(options, frames, stage, machine.isa);
  if (!options.save.empty()) save_level(options.save, level_from_game(stage->saved()));
  if (options.json) {
    nlohmann::ordered_json report = render_report(stage->game(), hashes.back());
    const Shot last = frames.shot_at(frames.count - 1, options.shot);
    report["camera"] = camera_options_of(aimed(last, stage->aim(drawer, last)));
    if (options.is_sequence()) report["hashes"] = hashes;
    print_result(report.dump(2) + '\n');
  }
  return kExitDone;
}

}  // namespace softvox
