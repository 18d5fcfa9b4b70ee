// What a server lets a player do.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "net/protocol/extensions.h"
#include "net/protocol/server_packets.h"

namespace softvox::net {

class Limits {
 public:
  /// `agreed` must outlive the limits.
  explicit Limits(const Extensions& agreed);

  void on(const Welcome& welcome);
  void on(const SetOperator& change);
  void on(const HackControl& control) { movement_ = control; }
  void on(const SetReach& reach) { reach_ = reach; }
  void on(const BlockPermission& permission);
  void on(const InventoryOrder& order);

  /// Flying, speed and the like. They come from HackControl, or from words such as "-hax" in the server's greeting.
  const HackControl& movement() const { return movement_; }

  /// Both are in blocks.
  std::optional<double> jump_height() const;
  double reach() const { return static_cast<double>(reach_.units) / kUnitsPerBlock; }

  bool may_place(Block block) const { return block != Block::air && is_known(block) && !no_placing_[id_of(block)]; }
  bool may_break(Block block) const { return !is_known(block) || !no_breaking_[id_of(block)]; }

  /// Those of `blocks` that the server offers to choose from, in its order.
  std::vector<Block> on_offer(std::vector<Block> blocks) const;

 private:
  static constexpr int kIds = kHighestCustomId + 1;

  /// Whether the agreed extensions let the server know of this id.
  bool is_known(Block block) const;

  const Extensions& agreed_;
  std::string greeting_;
  HackControl movement_;
  SetReach reach_;
  std::bitset<kIds> no_placing_;
  std::bitset<kIds> no_breaking_;
  std::array<std::uint16_t, kIds> places_;  ///< By id, as in InventoryOrder.
};

}  // namespace softvox::net
