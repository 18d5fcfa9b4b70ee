// What a server remembers between runs: its keys, its bans, and where each player left.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "net/protocol/mppass.h"
#include "world/spawn.h"

namespace softvox::net {

/// Whether a player may have this name. No such name can hold a colour code, or be taken for a URL.
bool is_valid_name(std::string_view name);

/// About 99 random bits, in letters and digits that are hard to mistake for each other.
Mppass make_key();

/// Takes as long wherever the two differ. An empty key matches nothing.
bool is_same_key(const Mppass& given, const Mppass& key);

/// Each map's keys are names in lower case.
struct Records {
  Mppass key = make_key();                  ///< Lets anyone in, under any name, as an ordinary player.
  std::map<std::string, Mppass> operators;  ///< Each has a key of their own.
  std::map<std::string, std::string> bans;  ///< With the address that is banned too, or an empty one.
  std::map<std::string, Spawn> places;      ///< In fixed coordinates: see GameState::origin.

  bool bans_address(const std::string& address) const;

  /// Past a few thousand names, another's place is forgotten.
  void remember_place(const std::string& name, const Spawn& place);
};

/// The text holds the keys, so it is as secret as they are.
std::string records_text(const Records& records);

/// Throws an Error that names the line, and quotes nothing from it.
Records parse_records(std::string_view text);

}  // namespace softvox::net
