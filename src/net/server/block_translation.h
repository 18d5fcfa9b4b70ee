// A world's blocks as one client can show them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "net/protocol/extensions.h"
#include "net/protocol/world_packets.h"

namespace softvox::net {

/// A block keeps its id if the client knows it already, or can be sent its definition. Any other is sent as the most
/// similar of those: first in how a body meets it and in its shape, and then in its colour.
class BlockTranslation {
 public:
  /// It compares every pair of blocks, so for a world with thousands of colours it takes longer than a tick.
  BlockTranslation(const BlockTable& kinds, const Extensions& agreed);

  /// The extensions that the result depends on.
  static constexpr std::array kExtensionsUsed{Extension::custom_blocks, Extension::block_definitions,
                                              Extension::extended_blocks, Extension::extended_textures};

  Block sent_as(Block block) const {
    return id_of(block) < std::ssize(sent_as_) ? sent_as_[id_of(block)] : Block::stone;
  }
  std::span<const Block> table() const { return sent_as_; }

  /// The world's block that the client means by one of its own, if there is any.
  std::optional<Block> meant_by(Block sent) const;

  void write_definitions(Bytes& out, const Extensions& agreed) const;

 private:
  std::vector<Block> sent_as_;
  std::vector<DefineBlock> definitions_;
};

}  // namespace softvox::net
