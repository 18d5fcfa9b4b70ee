// `softvox render` for one world: a picture, or the frames of a path, a turntable or a benchmark's scene.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/graphics_option.h"
#include "shot/shot.h"

namespace softvox {

struct RenderOptions {
  Shot shot;
  std::vector<std::string> more_worlds;
  std::string output;
  std::filesystem::path sheet;
  std::optional<int> turntable;
  std::optional<std::filesystem::path> path;
  std::optional<std::string> scene;
  std::optional<int> frame;
  std::filesystem::path save;
  bool json = false;
  std::optional<terminal::Graphics> graphics;

  bool to_stdout() const { return output == "-"; }
  bool is_shown() const { return output.empty(); }
  bool wants_whole_scene() const { return scene && !frame && output.find('%') != std::string::npos; }
  bool is_sequence() const { return path || turntable || wants_whole_scene(); }
  bool is_animation() const { return turntable && !to_stdout() && output.find('%') == std::string::npos; }
};

/// Returns the exit code.
int render_one(const RenderOptions& options, const Machine& machine);

}  // namespace softvox
