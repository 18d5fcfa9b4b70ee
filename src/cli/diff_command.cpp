#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/diff_worlds.h"
#include "cli/difference_json.h"
#include "cli/graphics_option.h"
#include "cli/options.h"
#include "formats/output_guard.h"
#include "golden/tolerance_options.h"
#include "image/compare_files.h"
#include "image/image_file.h"
#include "terminal/show.h"

namespace softvox {
namespace {

struct DiffOptions {
  std::string first;
  std::string second;
  std::optional<std::filesystem::path> output;
  Tolerance tolerance;
  Shot worlds;  ///< How arrays are read. The rest of it is not used.
  bool json = false;
  bool show = false;
  std::optional<terminal::Graphics> graphics;
};

int diff_images(const DiffOptions& options) {
  if (options.output) {
    OutputGuard guard;
    guard.add_input(options.first, FileKind::picture);
    guard.add_input(options.second, FileKind::picture);
    guard.add_output(*options.output, FileKind::picture);
    required_image_format(*options.output);
  }
  const FileDifference files = compare_image_files(options.first, options.second, options.tolerance);
  const Difference& difference = files.difference;
  const auto& [first, second] = files.shown;
  if (options.output) save_image(*options.output, difference_picture(first, second, options.tolerance));
  if (options.json) {
    nlohmann::ordered_json report = json_of(difference);
    report["matches"] = difference.matches;
    report["sizes"] = {{first.image.width, first.image.height}, {second.image.width, second.image.height}};
    report["image"] = files.shown_number;
    report["images"] = files.image_counts;
    report["differing_images"] = files.differing_images;
    print_result(report.dump(2) + '\n');
  } else {
    print_result(describe_file_difference(files) + '\n');
  }
  if (options.show && !difference.matches) {
    const auto viewer = terminal::PictureViewer::for_standard_output(options.graphics);
    print_picture(
        viewer.show_difference(first.image, second.image, difference_picture(first, second, options.tolerance)));
  }
  return difference.matches ? kExitDone : kExitDiffers;
}

int diff_files(const DiffOptions& options) {
  if (!are_worlds(options.first, options.second)) return diff_images(options);
  if (options.output || options.show || options.tolerance.channel != 0 || options.tolerance.pixels != 0)
    throw Error("-o, --show, --tolerance and --max-pixels are for images, and these are worlds; render them first");
  WorldChoice before = options.worlds.world;
  WorldChoice after = options.worlds.world;
  before.file = options.first;
  after.file = options.second;
  return diff_worlds(before, after, options.json);
}

}  // namespace

Run define_diff(CLI::App& command) {
  auto options = std::make_shared<DiffOptions>();
  command.description("Compare the pixels of two images, or the blocks of two worlds");
  command.add_option("A", options->first, "A PNG, PPM, PGM or GIF image, a stream of PPMs, or a world")
      ->required()
      ->option_text("FILE");
  command.add_option("B", options->second, "Another of the same kind")->required()->option_text("FILE");
  add_option(command,
             {"output", types::optional(types::path()), "Write a .png or .ppm of A in grey, with what differs in red"},
             options->output);
  add_option(command, tolerance_option(), options->tolerance.channel);
  add_option(command, max_pixels_option(), options->tolerance.pixels);
  add_shot_options(command, options->worlds, {"palette", "axes"});
  command.add_flag("--json", options->json, "Print the result as JSON");
  command.add_flag("--show", options->show, "If the images differ, show A, B and the difference in the terminal")
      ->excludes("--json");
  add_graphics_option(command, options->graphics)->needs("--show");
  command.footer(
      "Exits with 0 if they match, 1 if they do not, and 2 if one cannot be read.\n\n"
      "Examples:\n  softvox diff before.png after.ppm -o difference.png\n  softvox diff before.vox after.vox");
  return [options](const Machine&) { return diff_files(*options); };
}

}  // namespace softvox
