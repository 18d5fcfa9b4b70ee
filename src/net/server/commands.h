// The commands that players and the console type.
#pragma once

#include "net/server/room.h"

namespace softvox::net {

/// Who has typed a command.
struct Caller {
  Room& room;
  Peer* peer = nullptr;  ///< Null for the console.

  Role role() const { return peer ? peer->role : Role::owner; }
  std::string name() const { return peer ? peer->name() : "[Server]"; }

  /// Only the caller gets it, so it may hold a key.
  void reply(const std::string& text, bool is_error = false) const {
    if (peer)
      peer->tell((is_error ? "&c" : "&7") + without_codes(text));
    else
      room.options.log(text);
  }
};

/// Runs a command of the server's or of the game's, with or without its slash. If it fails, the caller is told why.
void run_server_command(const Caller& caller, std::string_view line);

/// Sends a line of chat to everyone.
void chat(const Caller& caller, std::string_view text);

}  // namespace softvox::net
