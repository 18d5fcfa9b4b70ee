#include "net/server/block_translation.h"

#include <algorithm>

#include "formats/texture_pack/texture_pack_file.h"
#include "net/protocol/codec.h"
#include "world/block_tiles.h"

namespace softvox::net {
namespace {

/// What CustomBlocks prescribes for the blocks from 50 to 65.
constexpr std::array<std::uint8_t, 16> kStandardFallbacks{44, 39, 12, 0, 10, 33, 25, 3, 29, 28, 20, 42, 49, 36, 5, 1};

/// These mean something to a player, so no other block is shown as one of them.
constexpr std::array kNeverStandIns{Block::bedrock, Block::gold_ore, Block::iron_ore, Block::coal_ore,
                                    Block::sponge,  Block::tnt,      Block::fire,     Block::rope};

enum class Form : std::uint8_t { nothing, plant, water, lava, slab, glass, leaves, cube };

struct Appearance {
  Form form = Form::nothing;
  glm::ivec3 colour{0};
};

Form form_of(const BlockKind& kind) {
  if (kind.liquid != Liquid::none) return kind.liquid == Liquid::lava ? Form::lava : Form::water;
  const bool is_unseen = kind.shape == Shape::empty;
  if (!kind.solid) return is_unseen || kind.box.high.y <= 0.25 ? Form::nothing : Form::plant;
  if (kind.box.high.y <= 0.5) return Form::slab;
  if (kind.is_foliage()) return Form::leaves;
  const bool has_holes = kind.draw == Draw::cut_out && kind.box == Box{Point(0), Point(1)};
  return is_unseen || has_holes || kind.draw == Draw::translucent ? Form::glass : Form::cube;
}

glm::ivec3 channels_of(Pixel pixel) { return {red_of(pixel), green_of(pixel), blue_of(pixel)}; }

/// The mean of its top and one side, with the built-in textures.
glm::ivec3 mean_colour_of(const BlockKind& kind) {
  if (kind.colour) return channels_of(*kind.colour);
  const std::shared_ptr<const TexturePack> pack = built_in_texture_pack();
  Point sum(0);
  double weight = 1;
  for (const Face face : {Face::plus_y, Face::plus_x}) {
    const TileArea tile = tile_in(*pack, kind, face);
    for (int y = 0; y < tile.side; ++y) {
      for (int x = 0; x < tile.side; ++x) {
        sum += Point(channels_of(tile.at(x, y)) * alpha_of(tile.at(x, y)));
        weight += alpha_of(tile.at(x, y));
      }
    }
  }
  return glm::ivec3(sum / weight) * channels_of(kind.tint) / 255;
}

Appearance appearance_of(const BlockKind& kind) { return {form_of(kind), mean_colour_of(kind)}; }

/// Another form counts for more than any difference in colour. The weights are roughly the eye's.
int difference_between(const Appearance& a, const Appearance& b) {
  constexpr int kOtherForm = 1 << 20;
  const glm::ivec3 apart = a.colour - b.colour;
  return (a.form == b.form ? 0 : kOtherForm) + 3 * apart.r * apart.r + 4 * apart.g * apart.g + 2 * apart.b * apart.b;
}

/// A definition can hold neither a plain colour nor a texture of the block's own, so those become a tinted white tile.
BlockDefinition definition_to_send(BlockKind kind) {
  const auto is_set = [](const OwnTexture& texture) { return texture.image != nullptr; };
  if (kind.colour || std::ranges::any_of(kind.textures, is_set)) {
    const glm::ivec3 mean = mean_colour_of(kind);
    const int alpha = kind.draw == Draw::translucent ? 128 : 255;
    const BlockKind plain = plain_colour_kind(make_pixel(mean.r, mean.g, mean.b, alpha));
    kind.slots = plain.slots;
    kind.colour = plain.colour;
    kind.fog.reset();
  }
  // A client tints a block only if its name has this sign.
  if ((kind.colour || kind.tint != kNoTint) && kind.name.find('#') == std::string::npos)
    kind.name = kind.name.substr(0, kTextLength - 2) + " #";
  return definition_of(kind);
}

bool can_define(const Extensions& agreed, Block block, const BlockDefinition& definition) {
  return agreed.has(Extension::block_definitions) &&
         id_of(block) <= (agreed.has(Extension::extended_blocks) ? kHighestCustomId : 255) &&
         std::ranges::max(definition.slots) < (agreed.has(Extension::extended_textures) ? kMaxPackSlots : 256);
}

}  // namespace

BlockTranslation::BlockTranslation(const BlockTable& kinds, const Extensions& agreed)
    : sent_as_(kinds.size(), Block::stone) {
  const BlockTable built_in;
  const Block last_known = agreed.has(Extension::custom_blocks) ? Block::last_built_in : Block::obsidian;
  std::vector<std::pair<Block, Appearance>> stand_ins;
  std::vector<Block> lacking;
  for (int id = 0; id < kinds.size(); ++id) {
    const auto block = static_cast<Block>(id);
    if (!kinds.is_defined(block)) continue;
    const BlockDefinition definition = definition_to_send(kinds[block]);
    const bool is_known = block <= last_known && kinds[block] == built_in[block];
    const bool is_sent = !is_known && can_define(agreed, block, definition);
    if (is_sent) definitions_.push_back({block, definition});
    if (is_known || is_sent)
      sent_as_[id] = block;
    else
      lacking.push_back(block);
    // Where the world has replaced a built-in block and the client cannot be told, it still has the built-in one.
    if (is_sent || (block <= last_known && std::ranges::count(kNeverStandIns, block) == 0))
      stand_ins.emplace_back(block, appearance_of(is_sent ? kinds[block] : built_in[block]));
  }

  for (const Block block : lacking) {
    Block& sent = sent_as_[id_of(block)];
    if (kinds[block] == built_in[block]) {
      sent = static_cast<Block>(kStandardFallbacks.at(id_of(block) - id_of(Block::cobblestone_slab)));
      continue;
    }
    const Appearance wanted = appearance_of(kinds[block]);
    const auto difference = [&](const auto& stand_in) { return difference_between(stand_in.second, wanted); };
    sent = std::ranges::min_element(stand_ins, {}, difference)->first;
  }
}

std::optional<Block> BlockTranslation::meant_by(Block sent) const {
  if (sent_as(sent) == sent) return sent;
  const auto found = std::ranges::find(sent_as_, sent);
  return found == sent_as_.end() ? std::nullopt : std::optional(static_cast<Block>(found - sent_as_.begin()));
}

void BlockTranslation::write_definitions(Bytes& out, const Extensions& agreed) const {
  for (const DefineBlock& packet : definitions_) {
    if (packet.definition.is_sprite || !agreed.has(Extension::block_definitions_ext))
      write_to_client(out, packet, agreed);
    else
      write_to_client(out, DefineBlockExt{packet.block, packet.definition}, agreed);
  }
}

}  // namespace softvox::net
