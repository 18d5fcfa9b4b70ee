#pragma once

#include "game/game.h"
#include "net/session/visit.h"

namespace softvox::client {

/// The other people in a game: those on a server that the player has joined, or those who have joined the player's own
/// game. Chat, the player list and the drawing of other players use only this, and so are the same for both.
///
/// While there is company, the game runs on behind menus and in a hidden window.
class Company {
 public:
  virtual ~Company() = default;

  /// Talks with the others. It is called in every frame before any tick, also while there is no world.
  virtual void exchange(double seconds) = 0;

  /// Runs one tick of the game, in place of Game::tick().
  virtual Events tick(Game& game, Input input) = 0;

  /// Sends what the player has typed as chat, which may be a command. Throws an Error if it cannot be sent as it is.
  virtual void say(const std::string& text) = 0;

  virtual net::Roster& roster() = 0;

  /// The server that the player has joined, or null if the game is the player's own.
  virtual const net::Visit* visit() const { return nullptr; }

  std::vector<net::Avatar> others() { return roster().avatars().all(); }
};

}  // namespace softvox::client
