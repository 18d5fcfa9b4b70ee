#include "shot/shot_command.h"

#include <array>

#include "base/error.h"
#include "os/process.h"
#include "shot/shot_options.h"

namespace softvox {
namespace {

std::string arguments_for(const GivenOption& given) {
  const OptionInfo& option = *given.option;
  std::string value = option.kind == ValueKind::path ? shell_path(given.text) : shell_word(given.text);
  if (option.name == "world") return value;
  return "--" + option.name + (option.kind == ValueKind::flag ? "" : ' ' + value);
}

}  // namespace

std::string shell_path(const std::string& path) { return shell_word(path.starts_with('-') ? "./" + path : path); }

std::string command_for(const Shot& shot, const std::filesystem::path& output) {
  std::string command = "softvox render";
  for (const GivenOption& given : given_options(shot)) command += ' ' + arguments_for(given);
  return command + " -o " + shell_path(output.string());
}

std::string camera_options_of(const Shot& shot) {
  constexpr std::array<std::string_view, 6> kNames{"size", "camera", "projection", "scale", "fog", "fov"};
  std::string options;
  for (const GivenOption& given : given_options(shot))
    if (std::find(kNames.begin(), kNames.end(), given.option->name) != kNames.end())
      options.append(options.empty() ? "" : " ").append(arguments_for(given));
  return options;
}

}  // namespace softvox
