// A Classic server with no socket and no clock: it is given bytes and ticks, and leaves bytes to send.
#pragma once

#include <map>

#include "net/server/room.h"

namespace softvox::net {

class Server {
 public:
  /// `game` must outlive the server, and only the server may tick it meanwhile.
  Server(Game& game, ServerOptions options, Records records = {})
      : room_(game, std::move(options), std::move(records)) {}
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Takes a new connection. If that is past a limit, the peer is closed already.
  std::shared_ptr<Peer> connect(const std::string& address, bool is_loopback);

  /// Adds the game's first player, who is playing it in this process. The peer is sent what others say and do, but no
  /// map. `name` is valid.
  std::shared_ptr<Peer> connect_host(const std::string& name);

  /// Acts on a client's bytes, which may be cut anywhere. Bad ones close the peer.
  void receive(Peer& peer, ByteSpan bytes);

  /// The connection has ended.
  void disconnect(Peer& peer) { room_.close(peer); }

  /// Takes a line of chat from a player or, if it starts with a slash, a command.
  void say(Peer& peer, std::string_view line);

  /// Runs a command as the server's owner. The answer goes to the log.
  void run_console_command(std::string_view line);

  /// Ticks the game, and fills the outboxes. Returns all that has happened in the game since the last call. `input` is
  /// the host's.
  Events tick(const Input& input = {});

  /// Closes every peer, and so takes the visitors out of the game.
  void stop(const std::string& reason);

  /// The link that lets a friend in, with NAME where they put their name.
  std::string link() const { return room_.link_for("NAME", false); }
  int player_count() const;

  /// The records, if they have changed since the last call.
  std::optional<Records> take_changed_records();

 private:
  void take_packet(Peer& peer, const ClientPacket& packet);
  void take_chat(Peer& peer, const Say& part);
  void check_patience(Peer& peer);
  bool is_in_step(const Peer& peer) const;

  Room room_;
  std::map<std::string, Allowance> connections_by_address_;
};

}  // namespace softvox::net
