// What all parts of a server share: the game, and who is in it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/history/ledger.h"
#include "net/protocol/address.h"
#include "net/server/crowd.h"
#include "net/server/records.h"

namespace softvox::net {

struct ServerOptions {
  std::string name = "softvox";
  bool needs_key = true;
  int max_players = kMaxPlayers;
  std::string pack_url{};   ///< Of the world's texture pack. Clients are told it, and the server never opens it.
  ServerAddress address{};  ///< The host and port to put into links.
  std::function<void(const std::string&)> log = [](const std::string&) {};  ///< Hears the chat, and who comes and goes.
  std::launch compression = std::launch::async;
};

/// Makes a player's text safe to put into a line of chat, where an ampersand could start a colour code.
std::string without_codes(std::string_view text);

struct Room {
  /// `shared_game` must outlive this.
  Room(Game& shared_game, ServerOptions server_options, Records stored_records);

  /// The admitted peer of that name, in either case, or null.
  Peer* find(std::string_view name) const;

  /// The link with which a player of that name gets in. An operator's own key is in it if `as_operator` is true.
  std::string link_for(const std::string& name, bool as_operator) const;

  /// Sends a line of chat to all players, and logs it.
  void announce(const std::string& text);

  /// Adds a peer to everyone's player list and crowd, or shows it anew after its role has changed.
  void introduce(Peer& peer);
  static void write_list_entry(Peer& viewer, const Peer& listed);

  /// Lets go of a peer, and tells it and the others why. With no reason, it has left by itself.
  void close(Peer& peer, const std::string& reason = {});

  /// Moves a visitor, and tells their client.
  void teleport(Peer& peer, const Spawn& place);

  /// Does an action by the game's rules, for a peer or, if that is null, for the console. Returns the game's replies.
  std::vector<Reply> act(const Peer* peer, const VisitorAction& action);

  /// Takes back a visitor's newest steps, as Ledger::undo() chooses them. Returns how many cells that changed.
  std::size_t undo(const std::string& name, std::size_t steps, StepId earliest = kFirstVisitorStep);

  /// Passes on what has happened in the game to the ledger and the feed, and adds it to `events`.
  void absorb(Events happened);

  Game& game;
  const BlockRoles roles;
  const ServerOptions options;
  Records records;
  bool have_records_changed = false;
  std::vector<std::shared_ptr<Peer>> peers;  ///< Oldest first. Closed ones stay until the end of the tick.
  MapFeed feed;
  Crowd crowd;
  Ledger ledger;
  Events events;  ///< Since the last tick.
  Tick now = 0;   ///< How many ticks the server has run.
  Allowance log_of_refusals{kLoggedRefusalRate};
};

}  // namespace softvox::net
