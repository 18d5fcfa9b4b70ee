#include <algorithm>
#include <array>
#include <memory>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/graphics_option.h"
#include "cli/options.h"
#include "cli/server_link.h"
#include "client/front_end.h"
#include "os/path.h"
#include "os/process.h"
#include "os/terminal.h"
#include "terminal/play.h"

#ifdef SOFTVOX_WINDOW
#include "sdl/error_window.h"
#include "sdl/play.h"
#endif

namespace softvox {
namespace {

struct PlayArguments {
  Shot shot;
  client::Settings settings;
  bool error_window = false;
  bool in_terminal = false;
  terminal::TerminalOptions terminal;
  std::optional<std::filesystem::path> record;
  std::optional<std::filesystem::path> save_folder;
};

/// The settings that have an option of the same name.
constexpr std::array kSettingsWithOptions{"size",     "fov",        "look",         "sun",     "samples",
                                          "textures", "fullscreen", "render_scale", "controls"};

/// An option that was not given leaves its setting as it is stored.
void override_settings(const CLI::App& command, const PlayArguments& arguments, client::Settings& settings) {
  for (std::string name : kSettingsWithOptions) {
    const Option<client::Settings>& option = client::find_setting(name)->option;
    std::replace(name.begin(), name.end(), '_', '-');
    if (command.count("--" + name) != 0) option.copy(arguments.settings, settings);
  }
  if (settings.textures) settings.textures = absolute_path(*settings.textures);
}

void print_while_playing(const std::string& line) {
  try {
    print_result(line + '\n');
  } catch (const Error& error) {
    print_notice(error.what());  // A closed pipe is no reason to stop a game.
  }
}

client::PlayOptions play_options_of(const CLI::App& command, const PlayArguments& arguments, const Machine& machine) {
  if (is_on_server(arguments.shot.world, machine.server) && arguments.record)
    throw Error("a game on a server cannot be recorded, since it does not follow from your inputs; leave out --record");
  const bool names_world =
      command.count("WORLD") + command.count("--seed") + command.count("--world-size") + command.count("--terrain") !=
      0;
  return {.world = arguments.shot.world,
          .prefers_last_world = !names_world,
          .record = arguments.record,
          .files = client::usual_player_files(arguments.save_folder),
          .adjust_settings = [&](client::Settings& settings) { override_settings(command, arguments, settings); },
          .insist_on_textures = arguments.settings.textures.has_value(),
          .print_result = print_while_playing,
          .print_notice = print_notice,
          .isa = machine.isa,
          .threads = machine.threads,
          .server = machine.server};
}

#ifdef SOFTVOX_WINDOW
void play_in_window(const client::PlayOptions& options, bool error_window) {
  if (close_own_console()) error_window = true;  // After a double click, nobody would see stderr.
  try {
    sdl::play(options);
  } catch (const std::exception& error) {
    if (error_window) sdl::show_error_window(error.what());
    throw;
  }
}
#else
void play_in_window(const client::PlayOptions& /*options*/, bool /*error_window*/) {
  throw client::NoDisplay("this softvox was built without a window");
}
#endif

void play_game(const client::PlayOptions& options, const PlayArguments& arguments) {
  if (arguments.in_terminal) return terminal::play(options, arguments.terminal);
  try {
    return play_in_window(options, arguments.error_window);
  } catch (const client::NoDisplay& error) {
    const Error advice("{}; play in a terminal with `softvox play --terminal`, or draw to a file with `softvox render`",
                       error.what());
    if (!owns_terminal() || !errors_go_to_terminal()) throw Error(advice);
    print_notice(advice.what());
  }
  if (!user_agrees("Play in this terminal now?")) throw Error("the game has not started");
  terminal::play(options, arguments.terminal);
}

}  // namespace

Run define_play(CLI::App& command) {
  auto arguments = std::make_shared<PlayArguments>();
  command.description("Play in a window or a terminal: the last world, unless another is named");
  add_shot_options(command, arguments->shot, {"world", "seed", "world-size", "terrain", "physics", "palette", "axes"});
  command.get_option("WORLD")->description(
      "Any world or model, or mc://HOST[:PORT]/NAME[/MPPASS] to join a server. A file outside the save folder is never "
      "written");
  command.get_option("--seed")->description("Make a new world from this seed [random]");
  for (const char* name : kSettingsWithOptions)
    add_option(command, client::find_setting(name)->option, arguments->settings);
  add_option(
      command,
      {"record", types::optional(types::path()), "Write the inputs as a replay, and the game at its start to FILE.cw"},
      arguments->record);
  add_option(
      command,
      {"save-dir", types::optional(types::path("DIR")), "Where worlds are saved", "softvox/saves in your data folder"},
      arguments->save_folder);
  add_option(command, {"error-window", types::flag(), "Show an error that ends the game in a window too"},
             arguments->error_window);
  add_option(command, {"terminal", types::flag(), "Play in this terminal, with no display"}, arguments->in_terminal);
  add_graphics_option(command, arguments->terminal.graphics)->needs("--terminal");
  add_option(command,
             {"bandwidth", types::optional(types::number(0.05, 100000), "auto"),
              "The most that is sent to the terminal, in Mbit/s"},
             arguments->terminal.megabits_per_second)
      ->needs("--terminal");
  command.footer(
      "An option overrides its setting for one run. Esc opens the menu, with the controls.\n\nExamples:\n"
      "  softvox play --seed 7 --size 1280x720\n  ssh -t example.org softvox play --terminal");
  return [arguments, &command](const Machine& machine) {
    play_game(play_options_of(command, *arguments, machine), *arguments);
    return kExitDone;
  };
}

}  // namespace softvox
