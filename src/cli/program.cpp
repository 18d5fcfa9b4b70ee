#include "cli/program.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <new>
#include <sstream>

#include "base/error.h"
#include "base/option.h"
#include "base/parallel.h"
#include "base/version.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/console.h"
#include "cli/machine_options.h"
#include "cli/server_link.h"
#include "os/signals.h"
#include "os/thread_limits.h"

namespace softvox {

namespace {

struct CommandEntry {
  std::string_view name;
  Run (*define)(CLI::App&);
};

constexpr std::array kCommands{CommandEntry{"play", define_play},       CommandEntry{"render", define_render},
                               CommandEntry{"diff", define_diff},       CommandEntry{"check", define_check},
                               CommandEntry{"bench", define_bench},     CommandEntry{"info", define_info},
                               CommandEntry{"convert", define_convert}, CommandEntry{"serve", define_serve}};

bool is_command(const std::string& word) {
  return std::any_of(kCommands.begin(), kCommands.end(), [&](const CommandEntry& entry) { return entry.name == word; });
}

Error unknown_command(const std::string& word) {
  std::vector<std::string> names;
  names.reserve(kCommands.size());
  for (const CommandEntry& entry : kCommands) names.emplace_back(entry.name);
  if (const std::optional<std::string> meant = likely_meant(word, names))
    return Error("{}: there is no such command or file; did you mean `softvox {}`?", word, *meant);
  return Error("{}: there is no such command or file; `softvox --help` lists the commands", word);
}

/// `play` is the default command. A bare word that is no file is more likely a mistyped command than a world.
void name_the_command(std::vector<std::string>& arguments) {
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "-h" || first == "--help" || first == "--version" || is_command(first)) return;
  std::error_code ignored;
  const bool is_bare_word =
      !first.empty() && first.front() != '-' && first.find_first_of(R"(./\)") == std::string::npos;
  if (!is_bare_word || std::filesystem::exists(first, ignored))
    arguments.insert(arguments.begin(), "play");
  else if (is_command(in_lower_case(first)))
    arguments.front() = in_lower_case(first);
  else
    throw unknown_command(first);
}

/// Shows only the form of an option's value after its name. CLI11 would add the options that a flag excludes.
struct HelpFormatter : CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_option_text().empty() ? "" : " " + option->get_option_text();
  }
};

/// Newer versions of CLI11 wrap a footer as prose, which would break the examples in it.
void keep_footer_lines(auto& formatter) {
  if constexpr (requires { formatter.enable_footer_formatting(false); }) formatter.enable_footer_formatting(false);
}

int parse_and_run(std::vector<std::string> arguments) {
  CLI::App app("A voxel game and renderer that needs no GPU.", "softvox");
  app.set_version_flag("--version", fmt::format("softvox {} (render version {})", version(), kRenderVersion));
  app.allow_windows_style_options(false);  // On Windows, "/maps/a.cw" would otherwise be taken for an option.
  app.require_subcommand(1);
  app.formatter(std::make_shared<HelpFormatter>());
  keep_footer_lines(*app.get_formatter());
  app.footer(
      "With no command, softvox plays. Each command has its own --help.\n\nExamples:\n"
      "  softvox\n  softvox render --seed 7 -o shot.png");
  Machine machine{raster::best_isa(), std::min(raster::thread_count(), cpu_quota().value_or(raster::thread_count()))};
  Run chosen;
  // Defining every command's options takes a good part of the program's start.
  const bool names_command = !arguments.empty() && is_command(arguments.front());
  for (const CommandEntry& entry : kCommands) {
    if (names_command && entry.name != arguments.front()) continue;
    CLI::App& command = *app.add_subcommand(std::string(entry.name));
    command.callback([&chosen, run = entry.define(command)] { chosen = run; });
    add_machine_options(command, machine);
  }

  if (!arguments.empty() && arguments.front() == kCompleteOption) {
    print_result(completions_for(app, {arguments.begin() + 1, arguments.end()}));
    return kExitDone;
  }

  const auto command_word = std::find_if(arguments.begin(), arguments.end(), is_command);
  const std::string late_command =
      command_word == arguments.begin() || command_word == arguments.end() ? "" : *command_word;
  name_the_command(arguments);
  machine.server = take_server_link(arguments);
  const std::string command_name = arguments.front();
  const auto misplaced_command = [&] {
    return Error("the command comes before its options; write `softvox {} ...`", late_command);
  };
  try {
    if (is_command(command_name)) arguments = tidy_arguments(*app.get_subcommand(command_name), arguments);
  } catch (const Error&) {
    if (late_command.empty()) throw;
    throw misplaced_command();
  }
  std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
  try {
    app.parse(arguments);
    // A build with no window lets `play` take any arguments, so as to say why it cannot play.
    if (!late_command.empty() && app.remaining_size(true) > 0) throw CLI::ExtrasError(app.remaining(true));
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    print_result(answer.str());
    return kExitDone;
  } catch (const CLI::ParseError& error) {
    if (!late_command.empty()) throw misplaced_command();
    throw Error("{}; see `softvox {} --help`", error.what(), command_name);
  }
  int code = kExitDone;
  machine.threads = startable_threads(machine.threads);  // oneTBB aborts if it cannot start a thread.
  with_threads_in_process(machine.threads, [&] { code = chosen(machine); });
  return code;
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
  survive_file_size_limit();
  try {
    return parse_and_run(std::move(arguments));
  } catch (const std::bad_alloc&) {
    print_notice("there is not enough memory; free some, or use a smaller world or picture");
  } catch (const std::exception& error) {
    print_notice(error.what());
  }
  return kExitBadInput;
}

}  // namespace softvox
