#include "net/server/commands.h"

#include "base/error.h"
#include "base/text_lines.h"
#include "game/commands/command_text.h"
#include "net/server/moderation.h"

namespace softvox::net {
namespace {

/// Tells clients what a command of the game has changed beside blocks.
void report_changes(const Caller& caller, const Player& before, const Spawn& spawn_before) {
  Room& room = caller.room;
  if (const Spawn& spawn = room.game.state().spawn; spawn != spawn_before) {
    for (const auto& peer : room.peers) {
      if (peer->stage != Peer::Stage::playing || !peer->agreed.has(Extension::set_spawnpoint)) continue;
      peer->send(SetSpawn{location_of(spawn)});
      peer->spawn = spawn.feet;
    }
  }
  if (!caller.peer || caller.peer->is_host()) return;
  const Player& after = room.game.player(before.id);
  if (after.body.feet != before.body.feet) room.teleport(*caller.peer, place_of(after));
  if (after.reach != before.reach && caller.peer->agreed.has(Extension::click_distance))
    caller.peer->send(SetReach{static_cast<std::uint16_t>(after.reach * kUnitsPerBlock)});
}

void do_in_game(const Caller& caller, const Action& action) {
  Room& room = caller.room;
  const Peer* const peer = caller.peer;
  if (peer && !peer->is_host()) {
    if (action == Action(Press::redo)) throw Error("a server cannot redo");
    if (const std::optional<Block> held = peer->blocks->meant_by(peer->held)) room.act(peer, Action(Select{*held}));
  }
  const Player before = room.game.player(peer ? peer->entity : kFirstPlayer);
  const Spawn spawn_before = room.game.state().spawn;
  for (const Reply& reply : room.act(peer, action)) caller.reply(reply.text, reply.is_error);
  if (const auto* const physics = std::get_if<SetPhysics>(&action))
    caller.reply(physics->on ? "Physics is on" : "Physics is off");
  report_changes(caller, before, spawn_before);
}

void list_players(const Caller& caller, std::string_view /*arguments*/) {
  std::string names;
  int count = 0;
  for (const auto& peer : caller.room.peers)
    if (peer->has_entered())
      names += (count++ == 0 ? ": " : ", ") + peer->name() + (peer->role == Role::player ? "" : " (operator)");
  caller.reply(fmt::format("{} of {} players{}", count, caller.room.options.max_players, names));
}

void whisper(const Caller& caller, std::string_view arguments) {
  Peer& listener = take_player(caller.room, arguments);
  if (arguments.empty()) throw Error("write it as /msg NAME TEXT");
  listener.tell(fmt::format("&7{} whispers: {}", caller.name(), without_codes(arguments)));
  caller.reply(fmt::format("To {}: {}", listener.name(), arguments));
}

void go_to_place(const Caller& caller, std::string_view arguments) {
  if (!caller.peer) throw Error("the console is nowhere");
  if (arguments.empty()) throw Error("write it as /tp NAME or /tp X Y Z");
  if (arguments.find_first_of(" ,") != std::string_view::npos)
    return do_in_game(caller, parse_command(fmt::format("tp {}", arguments)));
  do_in_game(caller, softvox::Teleport{caller.room.game.player(take_player(caller.room, arguments).entity).body.feet});
}

void undo_steps(const Caller& caller, std::string_view arguments) {
  if (!arguments.empty()) return undo_player(caller, arguments);
  if (caller.role() == Role::owner) return do_in_game(caller, Press::undo);
  // Whoever had this name before may have been someone else.
  const std::size_t count = caller.room.undo(caller.name(), 1, caller.peer->first_step);
  if (count == 0) throw Error("there is nothing to undo");
  caller.reply(count == 1 ? "Undid 1 block" : fmt::format("Undid {} blocks", count));
}

void show_help(const Caller& caller, std::string_view arguments);

struct ServerCommand {
  CommandHelp help;
  Role least_role;
  void (*run)(const Caller& caller, std::string_view arguments);
};

constexpr std::array<ServerCommand, 14> kServerCommands{{
    {{"help", "[COMMAND]", "Lists the commands, or explains one"}, Role::player, show_help},
    {{"players", "", "Lists who is here"}, Role::player, list_players},
    {{"say", "TEXT", "Says something to everyone"}, Role::player, chat},
    {{"msg", "NAME TEXT", "Says something to one player"}, Role::player, whisper},
    {{"tp", "NAME | X Y Z", "Takes you to a player or a place"}, Role::player, go_to_place},
    {{"undo", "[NAME [STEPS]]", "Takes back your last step or, for an operator, a player's work"},
     Role::player,
     undo_steps},
    {{"kick", "NAME [REASON]", "Disconnects a player"}, Role::op, kick_player},
    {{"ban", "NAME [REASON]", "Keeps out a name, and the address of the player who has it"}, Role::op, ban_player},
    {{"unban", "NAME", "Lifts a ban"}, Role::op, unban_player},
    {{"bans", "", "Lists the bans"}, Role::op, list_bans},
    {{"op", "NAME", "Makes an operator, with a key of their own"}, Role::owner, make_operator},
    {{"deop", "NAME", "Takes an operator's key away"}, Role::owner, unmake_operator},
    {{"link", "[NAME]", "Shows the link to give a friend"}, Role::owner, show_link},
    {{"newkey", "", "Changes the key, so that the old link no longer works"}, Role::owner, change_key},
}};

const ServerCommand* find_server_command(std::string_view name) {
  const auto* const found =
      std::ranges::find(kServerCommands, name, [](const ServerCommand& command) { return command.help.name; });
  return found == kServerCommands.end() ? nullptr : found;
}

/// The server's commands, and for an operator the game's too.
std::vector<CommandHelp> commands_for(Role role) {
  std::vector<CommandHelp> commands;
  for (const ServerCommand& command : kServerCommands)
    if (command.least_role <= role) commands.push_back(command.help);
  for (const CommandHelp& help : command_help())
    if (role != Role::player && !find_server_command(help.name) && (help.name != "redo" || role == Role::owner))
      commands.push_back(help);
  return commands;
}

void show_help(const Caller& caller, std::string_view arguments) {
  if (arguments.starts_with('/')) arguments.remove_prefix(1);
  std::string names;
  for (const CommandHelp& help : commands_for(caller.role())) {
    if (same_ignoring_case(help.name, arguments))
      return caller.reply(
          fmt::format("/{}{}{}: {}", help.name, help.arguments.empty() ? "" : " ", help.arguments, help.summary));
    names += fmt::format(" /{}", help.name);
  }
  caller.reply("Commands:" + names + ". /help COMMAND explains one");
}

void run_or_refuse(const Caller& caller, std::string_view line) {
  if (line.starts_with('/')) line.remove_prefix(1);
  std::string_view arguments = line;
  const std::string name = in_lower_case(take_word(arguments));
  const ServerCommand* const command = find_server_command(name);
  const std::vector<CommandHelp> of_game = command_help();
  if (!command && std::ranges::find(of_game, name, &CommandHelp::name) == of_game.end())
    throw Error("{} is not a command; /help lists them", in_quotes(name));
  const Role needed = command ? command->least_role : Role::op;
  if (caller.role() < needed)
    throw Error("/{} is only for {}", name, needed == Role::op ? "operators" : "the server's owner");
  if (caller.peer && needed == Role::op) caller.room.options.log(fmt::format("{} used /{}", caller.name(), line));
  if (command)
    command->run(caller, arguments);
  else
    do_in_game(caller, parse_command(line));
}

}  // namespace

void run_server_command(const Caller& caller, std::string_view line) {
  try {
    run_or_refuse(caller, without_blanks(line));
  } catch (const Error& refusal) {
    caller.reply(refusal.what(), true);
  }
}

void chat(const Caller& caller, std::string_view text) {
  if (text.empty()) return;
  const std::string speaker = caller.peer ? caller.peer->shown_name() : "&e" + caller.name();
  caller.room.announce(fmt::format("{}: &f{}", speaker, without_codes(text)));
}

}  // namespace softvox::net
