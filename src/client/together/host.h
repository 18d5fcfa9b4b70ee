#pragma once

#include "client/context.h"
#include "net/server/service.h"

namespace softvox::client {

/// The player's own game, opened to friends. The player is a client of their own server, who needs no map.
class Host final : public Company {
 public:
  /// Listens on `address`, at the usual port or, if that is taken, at any other. `name` is the player's, and is valid.
  /// Throws an Error if it cannot. The context's live game must outlive the host.
  Host(Context& context, const std::string& address, const std::string& name);

  void exchange(double seconds) override { roster_.pass_time(seconds); }
  Events tick(Game& game, Input input) override;
  void say(const std::string& text) override { unsaid_.push_back(text); }
  net::Roster& roster() override { return roster_; }

  /// With the key, if one is needed.
  net::ServerAddress link() const { return net::parse_server_address(service_.server().link()); }

 private:
  const SaveTarget& target_;
  net::Service service_;
  std::shared_ptr<net::Peer> self_;
  net::PacketReader<net::ServerPacket> reader_;
  net::Roster roster_;
  std::vector<std::string> unsaid_;  ///< A command may change the world's size, which only a tick can report.
};

}  // namespace softvox::client
