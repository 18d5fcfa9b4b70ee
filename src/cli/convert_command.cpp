#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "formats/level.h"

namespace softvox {
namespace {

struct ConvertOptions {
  std::string input;
  std::string output;
};

int convert(const ConvertOptions& options) {
  const std::filesystem::path output = options.output;
  if (output != "-" && !has_extension(output, {".cw"}))
    throw Error("{}: softvox writes only ClassicWorld; end the name in .cw, or use - for stdout", options.output);
  const Level level = open_level(options.input, print_notice);
  if (output == "-")
    print_result(encode_level(level));
  else if (level.format != "cw" && is_same_file(options.input, output))
    throw Error("{}: this would replace the only copy of a .{} file; choose another name", options.output,
                level.format);
  else
    save_level(output, level);
  return kExitDone;
}

}  // namespace

Run define_convert(CLI::App& command) {
  auto options = std::make_shared<ConvertOptions>();
  command.description("Save any world or model that softvox reads as ClassicWorld");
  command.add_option("IN", options->input, "A .cw, .dat, .mine, .mclevel, .lvl or .vox file")->required();
  command.add_option("OUT", options->output, "A .cw file, or - for stdout")->required();
  command.footer("Example:\n  softvox convert castle.vox castle.cw");
  return [options](const Machine& /*machine*/) { return convert(*options); };
}

}  // namespace softvox
