#pragma once

#include <memory>
#include <string>

#include "net/protocol/codec.h"
#include "net/protocol/text.h"
#include "net/server/limits.h"
#include "net/server/map_feed.h"

namespace softvox::net {

enum class Role : std::uint8_t {
  player,
  op,
  owner,  ///< Whoever runs the server: its console, or the player who has opened their own game.
};

/// All that a server knows of one client. Whoever has its socket uses only `stage` and `outbox`.
struct Peer {
  enum class Stage : std::uint8_t {
    greeting,     ///< It has yet to send its Login.
    negotiating,  ///< It is listing its extensions.
    loading,      ///< It waits for the map, or is being sent it.
    playing,
    closed,  ///< The server has let go of it. The outbox may hold its last words.
  };

  Stage stage = Stage::greeting;
  Bytes outbox{};  ///< Whole packets are added, and the sender removes what it has sent.

  std::string address;
  bool is_loopback = false;
  PacketReader<ClientPacket> reader{};
  Extensions agreed{};
  Tick connected_at = 0;
  Tick last_heard = 0;

  Login login{};
  std::string software{};
  std::optional<int> entries_to_come{};  ///< Of its list of extensions, once that has begun.

  // These are set once it has been admitted.
  Role role = Role::player;
  StepId first_step = kFirstVisitorStep;  ///< None of its steps is older.
  std::optional<EntityNumber> number{};   ///< By which the other clients know it.

  std::shared_ptr<const MapSnapshot> download{};  ///< The map that it is being sent.
  std::size_t downloaded = 0;
  std::shared_ptr<const BlockTranslation> blocks{};
  ChangeNumber next_change = 0;

  EntityId entity = EntityId::none;  ///< It has one from when its first map has been sent.
  Point spawn{0};                    ///< Where the client believes that the spawn is.
  double last_move = 0;              ///< In blocks.
  Block held = Block::stone;
  std::string unfinished_line{};

  Allowance bytes{kByteRate};
  Allowance edits{kEditRate};
  Allowance lines{kChatRate};
  Allowance moves{kMoveRate};
  Allowance corrections{kCorrectionRate};
  Allowance warnings{kWarningRate};

  const std::string& name() const { return login.name; }
  bool is_admitted() const { return number.has_value(); }
  bool has_entered() const { return entity != EntityId::none; }

  /// The player who has opened their own game. They play in it directly, and need no map.
  bool is_host() const { return role == Role::owner; }

  /// With the colour that marks an operator.
  std::string shown_name() const { return (role == Role::player ? "&f" : "&b") + name(); }

  void send(const ServerPacket& packet) { write_to_client(outbox, packet, agreed); }

  /// Sends a line of chat of any length.
  void tell(std::string_view text) {
    for (std::string& part : wrap_message(text)) send(Message{.text = std::move(part)});
  }
};

}  // namespace softvox::net
