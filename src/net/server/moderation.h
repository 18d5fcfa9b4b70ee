// The commands that decide who may do what. Each is given what follows its name, and throws an Error to refuse.
#pragma once

#include "net/server/commands.h"

namespace softvox::net {

/// Removes the first word, and returns the player of that name. Throws an Error if there is none in the world.
Peer& take_player(const Room& room, std::string_view& arguments);

void kick_player(const Caller& caller, std::string_view arguments);
void ban_player(const Caller& caller, std::string_view arguments);
void unban_player(const Caller& caller, std::string_view arguments);
void list_bans(const Caller& caller, std::string_view arguments);
void undo_player(const Caller& caller, std::string_view arguments);
void make_operator(const Caller& caller, std::string_view arguments);
void unmake_operator(const Caller& caller, std::string_view arguments);
void show_link(const Caller& caller, std::string_view arguments);
void change_key(const Caller& caller, std::string_view arguments);

}  // namespace softvox::net
