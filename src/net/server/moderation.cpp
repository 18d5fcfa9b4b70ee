#include "net/server/moderation.h"

#include "base/error.h"
#include "base/text_lines.h"
#include "net/server/arrival.h"

namespace softvox::net {
namespace {

std::string take_name(std::string_view& arguments) {
  const std::string_view name = take_word(arguments);
  if (name.empty()) throw Error("give a player's name");
  if (!is_valid_name(name)) throw Error("{} is not a player's name", in_quotes(name));
  return std::string(name);
}

/// An operator has power only over ordinary players, and nobody has any over the host.
void check_power_over(const Caller& caller, const std::string& name) {
  const Peer* const peer = caller.room.find(name);
  const Role recorded = caller.room.records.operators.contains(in_lower_case(name)) ? Role::op : Role::player;
  if ((peer ? peer->role : recorded) >= caller.role()) throw Error("you cannot do that to {}", name);
}

std::string with_reason(std::string_view deed, const Caller& caller, std::string_view reason) {
  const std::string by = caller.peer ? " by " + caller.name() : "";
  return fmt::format("{}{}{}{}", deed, by, reason.empty() ? "" : ": ", reason);
}

void change_role(Room& room, Peer& peer, Role role) {
  peer.role = role;
  peer.send(SetOperator{role != Role::player});
  write_permissions(room, peer);
  if (peer.has_entered()) room.introduce(peer);
}

}  // namespace

Peer& take_player(const Room& room, std::string_view& arguments) {
  const std::string name = take_name(arguments);
  Peer* const peer = room.find(name);
  if (!peer || !peer->has_entered()) throw Error("nobody named {} is here", name);
  return *peer;
}

void kick_player(const Caller& caller, std::string_view arguments) {
  const std::string name = take_name(arguments);
  Peer* const peer = caller.room.find(name);
  if (!peer) throw Error("nobody named {} is here", name);
  check_power_over(caller, name);
  caller.room.close(*peer, with_reason("Kicked", caller, arguments));
}

void ban_player(const Caller& caller, std::string_view arguments) {
  Room& room = caller.room;
  const std::string name = take_name(arguments);
  check_power_over(caller, name);
  Peer* const peer = room.find(name);
  // Anyone can choose another name, so the address is banned too. On loopback, that would ban everyone.
  std::string& address = room.records.bans[in_lower_case(name)];
  if (peer && !peer->is_loopback) address = peer->address;
  if (caller.role() == Role::owner) room.records.operators.erase(in_lower_case(name));
  room.have_records_changed = true;
  if (peer) room.close(*peer, with_reason("Banned", caller, arguments));
  caller.reply(fmt::format("Banned the name {0}{1}. /undo {0} takes back their edits", name,
                           address.empty() ? "" : " and their address"));
}

void unban_player(const Caller& caller, std::string_view arguments) {
  const std::string name = take_name(arguments);
  if (caller.room.records.bans.erase(in_lower_case(name)) == 0) throw Error("{} is not banned", name);
  caller.room.have_records_changed = true;
  caller.reply(name + " is no longer banned");
}

void list_bans(const Caller& caller, std::string_view /*arguments*/) {
  std::string names;
  for (const auto& [name, address] : caller.room.records.bans) names += (names.empty() ? "" : ", ") + name;
  caller.reply(names.empty() ? "Nobody is banned" : "Banned: " + names);
}

void undo_player(const Caller& caller, std::string_view arguments) {
  const std::string name = take_name(arguments);
  if (caller.role() == Role::player) throw Error("only operators undo by name; /undo alone takes back your last step");
  if (!same_ignoring_case(name, caller.name())) check_power_over(caller, name);
  const std::int64_t steps =
      arguments.empty() ? std::int64_t{kMaxLedgerSteps} : parse_whole_number(arguments).value_or(0);
  if (steps < 1) throw Error("write it as /undo NAME [STEPS]");
  const std::size_t count = caller.room.undo(name, static_cast<std::size_t>(steps));
  if (count == 0) throw Error("there is nothing of {}'s to undo", name);
  caller.room.announce(
      fmt::format("&e{} undid the work of {} ({} {})", caller.name(), name, count, count == 1 ? "block" : "blocks"));
}

void make_operator(const Caller& caller, std::string_view arguments) {
  Room& room = caller.room;
  const std::string name = take_name(arguments);
  check_power_over(caller, name);
  const auto [entry, is_new] = room.records.operators.try_emplace(in_lower_case(name), make_key());
  room.records.bans.erase(entry->first);
  room.have_records_changed = true;
  caller.reply(
      fmt::format("{} is an operator with this link, which is theirs alone: {}", name, room.link_for(name, true)));
  Peer* const peer = room.find(name);
  if (!peer || !is_new) return;
  change_role(room, *peer, Role::op);
  peer->tell("&eYou are an operator now. To be one next time, join with this key in place of the usual one: &f" +
             entry->second.reveal());
}

void unmake_operator(const Caller& caller, std::string_view arguments) {
  const std::string name = take_name(arguments);
  if (caller.room.records.operators.erase(in_lower_case(name)) == 0) throw Error("{} is not an operator", name);
  caller.room.have_records_changed = true;
  Peer* const peer = caller.room.find(name);
  if (peer && peer->role == Role::op) change_role(caller.room, *peer, Role::player);
  caller.reply(name + " is no longer an operator");
}

void show_link(const Caller& caller, std::string_view arguments) {
  const std::string name = arguments.empty() ? "NAME" : take_name(arguments);
  caller.reply("The link for friends is " + caller.room.link_for(name, false));
}

void change_key(const Caller& caller, std::string_view /*arguments*/) {
  if (!caller.room.options.needs_key) throw Error("this server needs no key");
  caller.room.records.key = make_key();
  caller.room.have_records_changed = true;
  show_link(caller, "");
}

}  // namespace softvox::net
