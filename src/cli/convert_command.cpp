#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/server_link.h"
#include "formats/level.h"
#include "formats/magica_voxel/vox_writer.h"
#include "shot/open_world.h"
#include "shot/shot_files.h"
#include "shot/shot_options.h"
#include "shot/style.h"

namespace softvox {
namespace {

struct ConvertOptions {
  Shot shot;  ///< Only its world and its textures are used.
  std::string input;
  std::string output;
};

int convert(ConvertOptions options, const Machine& machine) {
  options.shot.world.file = options.input;
  const std::filesystem::path output = options.output;
  const bool is_model = has_extension(output, {".vox"});
  if (output != "-" && !is_model && !has_extension(output, {".cw"}))
    throw Error("{}: softvox writes ClassicWorld and MagicaVoxel; end the name in .cw or .vox, or use - for stdout",
                options.output);
  OutputGuard guard;
  add_inputs(guard, options.shot);
  if (output != "-") guard.add_output(output, is_model ? FileKind::model : FileKind::world);

  const std::shared_ptr<const TexturePack> pack = style_of(options.shot, print_notice).pack;
  const Level level = open_file_or_server(options.shot.world, machine.server, pack.get());
  if (output == "-")
    print_result(encode_level(level));
  else if (is_model)
    write_file(output, naming_file(options.input, [&] { return encode_vox(level.world, *pack); }), Durability::synced);
  else
    save_level(output, level);
  return kExitDone;
}

}  // namespace

Run define_convert(CLI::App& command) {
  auto options = std::make_shared<ConvertOptions>();
  command.description("Save any world or model that softvox reads as ClassicWorld or MagicaVoxel");
  command
      .add_option(
          "IN", options->input,
          "A .cw, .dat, .mine, .mclevel, .lvl, .mcf, .vox, .npy or .npz file, a server's mc:// link, or - for stdin")
      ->required()
      ->option_text("FILE");
  command.add_option("OUT", options->output, "A .cw or .vox file, or - for ClassicWorld on stdout")
      ->required()
      ->option_text("FILE");
  add_shot_options(command, options->shot, {"palette", "axes", "textures"});
  command.get_option("--textures")->description("The texture pack whose mean colours the voxels of a .vox get");
  command.footer(
      "Examples:\n  softvox convert castle.vox castle.cw\n  softvox convert town.lvl town.vox\n  softvox convert "
      "mc://localhost/me backup.cw");
  return [options](const Machine& machine) { return convert(*options, machine); };
}

}  // namespace softvox
