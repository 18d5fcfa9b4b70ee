// The players and zombies that clients see, and what must be sent to keep them moving.
#pragma once

#include <array>
#include <optional>

#include "game/game.h"
#include "net/server/peer.h"

namespace softvox::net {

inline Spawn place_of(const Player& player) { return {player.body.feet, player.yaw, player.pitch}; }

/// Every client gives an entity the same number, and has been told the same place for it. So the moves of a tick are
/// written once, and copied to all.
class Crowd {
 public:
  /// The peer has entered the game.
  void add(const Peer& peer, const Game& game);
  void remove(EntityNumber number) { members_[number].reset(); }

  /// Finds what has moved since the last call, for write_moves().
  void follow(const Game& game);
  void write_moves(Peer& viewer) const;

  /// Makes one entity appear, if there is such a one and the viewer can show it.
  void write_member(Peer& viewer, EntityNumber number) const;
  void write_all(Peer& viewer) const;
  void write_removal_of_all(Peer& viewer) const;

 private:
  struct Member {
    EntityId player = EntityId::none;  ///< None for a zombie.
    std::string name{};
    std::string shown_name{};
    Location location{};  ///< As the clients have it.
  };

  /// The packets of all members, in the order of their numbers.
  struct Moves {
    Bytes bytes;
    std::array<std::size_t, kSelf + 1> starts{};
  };

  bool is_seen_by(const Peer& viewer, int number) const;
  void follow_member(EntityNumber number, const Game& game);
  void add_move(const ServerPacket& packet);

  std::array<std::optional<Member>, kSelf> members_;
  std::array<Moves, 2> moves_;  ///< Without and with ExtEntityPositions.
};

}  // namespace softvox::net
