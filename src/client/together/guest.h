#pragma once

#include "client/together/clicks.h"
#include "client/together/company.h"
#include "shot/stage.h"

namespace softvox::client {

struct Context;

/// The player's stay on a server. The game runs here as usual, on a copy of the server's map in which blocks do nothing
/// by themselves. So the player's moves and edits show at once, and are then reported. What the server sends always
/// wins: to refuse an edit, it sends the old block back.
///
/// It opens the loading screen whenever a map is on its way, and the menu that says why if the stay ends.
class Guest final : public Company {
 public:
  Guest(Context& context, net::ServerAddress address);

  void exchange(double seconds) override;
  Events tick(Game& game, Input input) override;
  void say(const std::string& text) override { session().say(text); }
  net::Roster& roster() override { return session().roster(); }
  const net::Visit* visit() const override { return &visit_; }

 private:
  net::Session& session() { return visit_.session(); }

  void leave_map();
  void enter_map(net::Arrival arrival);
  void follow_map(Stage& stage);
  void follow_news(const net::News& news);

  Context& context_;
  net::Visit visit_;
  Clicks clicks_;
  Player between_maps_;  ///< Keeps the hotbar and the flight while there is no game.
};

}  // namespace softvox::client
