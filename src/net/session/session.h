// The client's side of the protocol. It has no socket and no clock: it is given bytes and time, and leaves bytes to
// send.
#pragma once

#include "base/error.h"
#include "net/protocol/address.h"
#include "net/protocol/codec.h"
#include "net/session/limits.h"
#include "net/session/map_state.h"
#include "net/session/roster.h"

namespace softvox::net {

/// What the server has done to the player.
struct News {
  std::optional<Spawn> teleport{};
  std::optional<Spawn> spawn{};
  std::vector<SetHotbar> hotbar{};
  std::optional<Block> held{};
};

/// A map that is ready to be played in.
struct Arrival {
  World world;
  Spawn spawn;
};

class Session {
 public:
  /// A server that should be answering may be silent for this long, and any other for four times as long.
  static constexpr int kTimeoutSeconds = 30;

  /// Puts the login into the outbox.
  explicit Session(const ServerAddress& address);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// These two throw an Error that says why the session is over: a kick, a bad packet or map, or a timeout. The message
  /// is safe to print. The getters still work after that.
  void receive(ByteSpan bytes);
  void pass_time(double seconds);

  /// The bytes that are yet to be sent. The caller removes those that it sends.
  Bytes& outbox() { return outbox_; }

  /// A new map, once it has come and the server has placed the player in it. Play then begins.
  std::optional<Arrival> take_arrival();
  /// True from take_arrival() until the server starts to send another map.
  bool is_playing() const { return is_playing_; }

  /// Whether the server has answered the ping that take_arrival() sent, and so has sent all that goes with the map. It
  /// is true at once for a server without TwoWayPing.
  bool has_answered_ping() const { return !is_ping_open_; }

  /// These two hand over what has happened since the last call. Call both after each receive(), or that piles up.
  /// `game` is in the world that last arrived, and the result says whether its kinds of block have changed.
  News take_news() { return std::exchange(news_, {}); }
  bool apply_map_changes(Game& game) { return map_.apply_changes(game); }

  /// Sends a line of chat or a command. Throws an Error if it is a command that is too long for this server.
  void say(std::string_view text);

  /// These three are for when is_playing().
  void report_place(const Spawn& place, Block held);
  void report_edit(const Cell& cell, Block block, Block held);
  void report_click(const Click& click);

  /// The server's name and its message of the day. Both are empty until it has let the player in.
  const ColouredText& server_name() const { return server_name_; }
  const ColouredText& motd() const { return motd_; }

  std::optional<double> map_progress() const { return map_.progress(); }
  const std::string& pack_url() const { return map_.pack_url(); }
  std::optional<double> view_distance() const { return map_.view_distance(); }
  const Limits& limits() const { return limits_; }
  bool is_held_block_locked() const { return is_held_block_locked_; }
  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }
  const Avatar& own_avatar() const { return roster_.own_avatar(); }

 private:
  void send(const ClientPacket& packet) { write_to_server(outbox_, packet, agreed_); }

  /// Gives a packet to each part that has an on() for it, and then to the session's own.
  void dispatch(ServerPacket packet);
  static void on(const auto& /*packet*/) {}
  void on(const Welcome& welcome);
  void on(const ExtInfo& info);
  void on(const ExtEntry& entry);
  void on(const CustomBlockLevel& /*level*/) { send(CustomBlockLevel{}); }
  void on(const TwoWayPing& packet);
  void on(const MapStart& start);
  void on(const HoldBlock& hold);
  void on(const SetHotbar& packet) { news_.hotbar.push_back(packet); }
  void on(const SetSpawn& packet) { news_.spawn = place_at(packet.location); }
  void on(const AddEntity& added) { add_self(added.entity, added.location); }
  void on(const AddSkinnedEntity& added) { add_self(added.entity, added.location); }
  void on(const Teleport& teleport);
  void on(const MoveAndTurn& move) { nudge_self(move.entity, move.step, move.orientation); }
  void on(const Move& move) { nudge_self(move.entity, move.step, std::nullopt); }
  void on(const Turn& turn) { nudge_self(turn.entity, glm::ivec3(0), turn.orientation); }

  Error error_for(const Kick& kick) const;
  void ping();
  void answer_extensions_if_all_came();
  void add_self(EntityNumber entity, const Location& location);
  void nudge_self(EntityNumber entity, const glm::ivec3& step, const std::optional<Orientation>& orientation);

  Mppass mppass_;
  PacketReader<ServerPacket> reader_;
  Bytes outbox_;
  Extensions agreed_;
  Extensions offered_;       ///< Those in the server's list so far that we have too.
  int entries_to_come_ = 0;  ///< It is negative if entries have come before their ExtInfo, as from old MCGalaxy.
  bool has_answered_extensions_ = false;

  MapState map_{agreed_};
  Limits limits_{agreed_};
  Roster roster_;
  News news_;
  ColouredText server_name_;
  ColouredText motd_;
  std::optional<Spawn> place_;  ///< The player's, as last set by either side on this map.
  bool is_held_block_locked_ = false;
  bool is_playing_ = false;
  bool is_ping_open_ = false;

  double seconds_silent_ = 0;
  double seconds_since_ping_ = 0;
  double seconds_with_world_ = 0;
};

}  // namespace softvox::net
