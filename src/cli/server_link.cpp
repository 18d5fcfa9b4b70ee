#include "cli/server_link.h"

#include "cli/console.h"
#include "client/play_options.h"
#include "client/together/server_list.h"
#include "net/session/visit.h"

namespace softvox {
namespace {

/// A script may run with no home folder, and then has no saved servers.
std::filesystem::path file_of_saved_servers() {
  try {
    return client::usual_player_files(std::nullopt).servers;
  } catch (const Error&) {
    return {};
  }
}

/// A value may be attached to its option, as in "--output=VALUE" and "-oVALUE".
bool is_option_with_link(const std::string& argument) {
  if (!argument.starts_with('-') || argument.size() < 2) return false;
  return net::is_server_address(argument.substr(argument.starts_with("--") ? argument.find('=') + 1 : 2));
}

Error misplaced_link() { return Error("a server's link can only be the one world of play, render, info or convert"); }

}  // namespace

std::optional<net::ServerAddress> take_server_link(std::vector<std::string>& arguments) {
  std::optional<net::ServerAddress> server;
  for (std::string& argument : arguments) {
    if (is_option_with_link(argument)) throw misplaced_link();
    if (!net::is_server_address(argument)) continue;
    const std::string& command = arguments.front();
    if (server || (command != "play" && command != "render" && command != "info" && command != "convert"))
      throw misplaced_link();
    server = net::parse_server_address(argument);
    argument = server->public_link();
  }
  return server ? std::optional(client::with_saved_mppass(*server, file_of_saved_servers())) : std::nullopt;
}

bool is_on_server(const WorldChoice& choice, const std::optional<net::ServerAddress>& server) {
  if (!server) return false;
  if (choice.file != server->public_link()) throw misplaced_link();
  if (choice.palette) throw Error("a palette is only for a world that is a .npy or .npz array; leave it out");
  return true;
}

Level open_file_or_server(const WorldChoice& choice, const std::optional<net::ServerAddress>& server,
                          const TexturePack* pack) {
  return is_on_server(choice, server) ? net::fetch_level(*server, print_notice, pack)
                                      : open_chosen_file(choice, print_notice, pack);
}

Stage open_stage(const Shot& shot, const std::optional<net::ServerAddress>& server) {
  if (!is_on_server(shot.world, server)) return Stage::open(shot, print_notice);
  const Style style = style_of(shot, print_notice);
  Stage stage(game_from_level(net::fetch_level(*server, print_notice, style.pack.get())), style);
  stage.game().set_physics(shot.world.physics.value_or(false));
  play_shot(shot, stage.game(), print_notice);
  stage.remesh_on_sight();
  return stage;
}

}  // namespace softvox
