// A server's map, as a client hears of it.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "formats/surroundings.h"
#include "game/game.h"
#include "net/protocol/map_stream.h"

namespace softvox::net {

/// Follows the packets of world_packets.h. It holds a map from when that has arrived until take_world(), and from then
/// on only lists the changes, so that no client needs the map twice. Block definitions outlast a map, and colours and
/// surroundings do not.
class MapState {
 public:
  /// `agreed` must outlive this.
  explicit MapState(const Extensions& agreed) : agreed_(agreed) {}

  /// These three throw an Error for a map that is too large, cut short or damaged.
  void on(const MapStart& start);
  void on(const MapData& data);
  void on(const MapEnd& end);

  void on(const SetBlock& change);
  void on(const SetBlocks& changes);
  void on(const DefineBlock& packet) { define(packet.block, kind_defined_by(packet.definition, packet.block)); }
  void on(const DefineBlockExt& packet) { define(packet.block, kind_defined_by(packet.definition, packet.block)); }
  void on(const UndefineBlock& packet);
  void on(const SetEnvColour& packet);
  void on(const SetMapProperty& packet);
  void on(const SetPackUrl& packet) { pack_url_ = packet.url; }

  /// While a map is on its way: how much of it has come, from 0 to 1.
  std::optional<double> progress() const;

  bool has_world() const { return world_.has_value(); }
  /// Hands over the map that has arrived, with all that has changed in it since.
  World take_world();

  /// Makes the changes that have come since the last call, in the game whose world take_world() gave. Returns whether
  /// its kinds of block have changed.
  bool apply_changes(Game& game);

  /// Empty if the server leaves the textures to the client.
  const std::string& pack_url() const { return pack_url_; }

  /// How far a player may see on this map, in blocks, if the server limits that.
  std::optional<double> view_distance() const { return view_distance_; }

 private:
  Environment environment_of(const World& world) const;
  void define(Block block, BlockKind kind);

  const Extensions& agreed_;
  std::unique_ptr<MapReceiver> receiver_;
  std::optional<World> world_;
  WorldSize size_{0};  ///< It is 0 until a map has arrived.
  BlockTable kinds_;
  Environment colours_;
  StoredSurroundings surroundings_;
  std::string pack_url_;
  std::optional<double> view_distance_;
  bool kinds_changed_ = false;
  bool environment_changed_ = false;
  std::vector<BlockChange> changed_blocks_;  ///< In order. Each is within the world.
};

}  // namespace softvox::net
