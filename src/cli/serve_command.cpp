#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dedicated_server.h"
#include "cli/options.h"
#include "os/signals.h"
#include "os/user_folders.h"
#include "saves/served_world.h"

namespace softvox {
namespace {

struct ServeArguments {
  Shot shot;
  int port = net::kDefaultPort;
  std::string address = "127.0.0.1";
  bool is_open = false;
  std::optional<std::string> name;
  std::vector<std::string> operators;
  int max_players = net::kMaxPlayers;
  std::optional<std::filesystem::path> save_folder;
};

ValueType<std::string> text_type(std::string form, std::string allowed, bool (*is_allowed)(std::string_view)) {
  return {ValueKind::text,
          std::move(form),
          std::move(allowed),
          [](std::string_view text) { return std::string(text); },
          [](const std::string& text) { return text; },
          is_allowed};
}

/// A server's worlds are kept apart from the player's, so that `softvox` does not resume one of them.
std::filesystem::path folder_of_saves(const ServeArguments& arguments) {
  if (arguments.save_folder) return absolute_path(*arguments.save_folder);
  const std::optional<std::filesystem::path>& world = arguments.shot.world.file;
  return data_folder() / (world && is_save_in(data_folder() / "saves", *world) ? "saves" : "server");
}

int serve(const ServeArguments& arguments, const Machine& machine) {
  // A port that cannot be had is reported before any file is made.
  auto listener = std::make_unique<net::Listener>(arguments.address, static_cast<std::uint16_t>(arguments.port));
  GameToSave game = open_game_to_serve(arguments.shot.world, folder_of_saves(arguments), print_notice);
  catch_signals();
  const std::filesystem::path save = game.target.file();
  DedicatedServer server(std::move(game), std::move(listener),
                         {.name = arguments.name.value_or(save.stem().string()),
                          .is_open = arguments.is_open,
                          .max_players = arguments.max_players,
                          .records = server_records_file(save)},
                         machine.threads);
  for (const std::string& name : arguments.operators) server.obey("op " + name);
  server.run();
  return kExitDone;
}

}  // namespace

Run define_serve(CLI::App& command) {
  auto arguments = std::make_shared<ServeArguments>();
  const auto is_not_empty = [](std::string_view text) { return !text.empty(); };
  command.description("Host a world for softvox, ClassiCube and other Classic clients, with no display");
  add_shot_options(command, arguments->shot, {"world", "seed", "world-size", "terrain", "physics", "palette", "axes"});
  command.get_option("WORLD")->description("Any world or model. A file outside the save folder is never written");
  command.get_option("--seed")->description("Serve the world of this seed [random]");
  add_option(command, {"port", types::whole_number(0, 65535), "The port to listen on; 0 is any free one"},
             arguments->port);
  add_option(command,
             {"listen", text_type("ADDRESS", "an address", is_not_empty),
              "The address to listen on; 0.0.0.0 is all. On any but loopback, players need the key"},
             arguments->address);
  add_option(command, {"open", types::flag(), "Let anyone in, with no key"}, arguments->is_open);
  add_option(command,
             {"op", types::list(text_type("NAME", "a name of letters, digits and _ . -", net::is_valid_name)),
              "Make operators, and print the link of each"},
             arguments->operators);
  add_option(command,
             {"name", types::optional(text_type("TEXT", "a name", is_not_empty)), "What players see the server called",
              "the save's name"},
             arguments->name);
  add_option(command, {"max-players", types::whole_number(1, net::kMaxPlayers), "How many may play at once"},
             arguments->max_players);
  add_option(
      command,
      {"save-dir", types::optional(types::path("DIR")), "Where the world is saved", "~/.local/share/softvox/server"},
      arguments->save_folder);
  command.footer(
      "The same command goes on with the same save. While it runs, type help for the console's commands.\n"
      "The protocol is not encrypted: whoever can watch the network can read the chat and the keys.\n\nExample:\n"
      "  softvox serve castle.cw --listen 0.0.0.0 --op ann");
  return [arguments](const Machine& machine) { return serve(*arguments, machine); };
}

}  // namespace softvox
