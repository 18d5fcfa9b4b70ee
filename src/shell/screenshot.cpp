#include "shell/screenshot.h"

#include "formats/image_file.h"
#include "shell/save_folder.h"
#include "snapshot/shot_options.h"

namespace softvox::shell {
namespace {

std::string command_for(const Shot& shot, const std::string& output) {
  std::string command = "softvox render";
  for (const ShotOption& option : shot_options()) {
    const std::optional<std::string> value = option.show(shot);
    if (!value) continue;
    command += option.name == "world" ? " '" : fmt::format(" --{}='", option.name);
    for (const char letter : *value) command += letter == '\'' ? "'\\''" : std::string(1, letter);
    command += '\'';
  }
  return command + " -o " + output;
}

}  // namespace

SavedScreenshot save_screenshot(const Screenshot& screenshot, const std::filesystem::path& folder,
                                const std::string& name) {
  const FileClaim png = claim_new_file(folder, name, ".png");
  const FileClaim world = claim_new_file(folder, png.file.stem().string(), ".cw");
  save_image(png.file, screenshot.image);
  save_level(world.file, level_from_game(screenshot.saved), Durability::cached);
  Shot shot = screenshot.shot;
  shot.world.file = world.file;
  return {png.file, command_for(shot, "again.png")};
}

}  // namespace softvox::shell
