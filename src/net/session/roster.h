// Who is on a server, and what they say.
#pragma once

#include <optional>
#include <utility>

#include "net/protocol/server_packets.h"
#include "net/protocol/text.h"
#include "net/session/avatars.h"

namespace softvox::net {

/// A line of the player list.
struct ListedPlayer {
  std::string name;  ///< As it is typed in a command.
  ColouredText shown_name{};
  ColouredText group{};
  int rank = 0;
};

/// A line of text from the server.
struct Line {
  Message::Type type = Message::Type::chat;
  ColouredText text{};
};

/// Keeps the avatars on this map, the list of players on all maps, and the chat. It knows no map and no connection, so
/// it serves a player who hosts a game as well as one who has joined.
class Roster {
 public:
  /// Follows the packets of entity_packets.h, Message and SetTextColour, and ignores the rest. A packet about kSelf
  /// changes only own_avatar().
  void hear(const ServerPacket& packet);

  void pass_time(double seconds) { avatars_.pass_time(seconds); }

  /// The lines that have come since the last call.
  std::vector<Line> take_lines() { return std::exchange(lines_, {}); }

  const ColourCodes& colours() const { return colours_; }
  const Avatars& avatars() const { return avatars_; }

  /// The player's own name, skin and model. Its place is not kept.
  const Avatar& own_avatar() const { return own_avatar_; }

  /// By group, then rank, then name. If the server keeps no list, it has the players on this map.
  std::vector<ListedPlayer> listed() const;

 private:
  static void on(const auto& /*packet*/) {}
  void on(const Message& message) { lines_.push_back({message.type, colours_.apply(message.text)}); }
  void on(const SetTextColour& packet) { colours_.set(packet.code, packet.colour); }
  void on(const AddEntity& added);
  void on(const AddSkinnedEntity& added);
  void on(const AddUnplacedEntity& added);
  void on(const Teleport& teleport) { avatars_.move_to(teleport.entity, teleport.location); }
  void on(const MoveAndTurn& move);
  void on(const Move& move) { on(MoveAndTurn{move.entity, move.step, avatars_.location(move.entity).orientation}); }
  void on(const Turn& turn) { on(MoveAndTurn{turn.entity, glm::ivec3(0), turn.orientation}); }
  void on(const RemoveEntity& removed);
  void on(const ChangeModel& change);
  void on(const AddListEntry& entry);
  void on(const RemoveListEntry& entry) { entries_.erase(entry.entry); }

  ColourCodes colours_;
  std::vector<Line> lines_;
  Avatars avatars_;
  Avatar own_avatar_;
  std::map<std::uint8_t, ListedPlayer> entries_;
};

}  // namespace softvox::net
