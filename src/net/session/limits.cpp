#include "net/session/limits.h"

#include <algorithm>
#include <numeric>

namespace softvox::net {
namespace {

/// Reads the words with which a server's name or message of the day limits movement. "-hax" forbids everything, a word
/// such as "+fly" or "-fly" then decides one thing, and for an operator "+ophax" or "-ophax" decides all.
HackControl movement_stated_in(std::string_view greeting, bool is_operator) {
  const auto stated = [greeting](const std::string& word, bool otherwise) {
    const auto has = [&](char sign) { return greeting.find(sign + word) != std::string_view::npos; };
    return has('+') || (otherwise && !has('-'));
  };
  const bool by_default = greeting.find("-hax") == std::string_view::npos;
  const auto allows = [&](const std::string& word) {
    const bool to_all = stated(word, by_default);
    return is_operator ? stated("ophax", to_all) : to_all;
  };
  return {allows("fly"), allows("noclip"), allows("speed"), allows("respawn"), allows("thirdperson")};
}

}  // namespace

Limits::Limits(const Extensions& agreed) : agreed_(agreed) {
  std::iota(places_.begin(), places_.end(), std::uint16_t{0});
}

void Limits::on(const Welcome& welcome) {
  greeting_ = welcome.name + ' ' + welcome.motd;
  on(SetOperator{welcome.is_operator});
}

void Limits::on(const SetOperator& change) {
  const std::int16_t jump_height = movement_.jump_height;
  movement_ = movement_stated_in(greeting_, change.is_operator);
  movement_.jump_height = jump_height;
  if (agreed_.has(Extension::block_permissions)) return;
  no_breaking_[id_of(Block::bedrock)] = !change.is_operator;
  for (const Block block : {Block::bedrock, Block::water, Block::still_water, Block::lava, Block::still_lava})
    no_placing_[id_of(block)] = !change.is_operator;
}

void Limits::on(const BlockPermission& permission) {
  if (id_of(permission.block) >= kIds) return;
  no_placing_[id_of(permission.block)] = !permission.may_place;
  no_breaking_[id_of(permission.block)] = !permission.may_break;
}

void Limits::on(const InventoryOrder& order) {
  if (id_of(order.block) < kIds) places_[id_of(order.block)] = order.place;
}

std::optional<double> Limits::jump_height() const {
  if (movement_.jump_height < 0) return std::nullopt;
  return static_cast<double>(movement_.jump_height) / kUnitsPerBlock;
}

std::vector<Block> Limits::on_offer(std::vector<Block> blocks) const {
  std::erase_if(blocks, [this](Block block) { return !is_known(block) || places_[id_of(block)] == 0; });
  std::ranges::stable_sort(blocks, {}, [this](Block block) { return places_[id_of(block)]; });
  return blocks;
}

bool Limits::is_known(Block block) const {
  const int highest = agreed_.has(Extension::extended_blocks)     ? kHighestCustomId
                      : agreed_.has(Extension::block_definitions) ? 255
                      : agreed_.has(Extension::custom_blocks)     ? id_of(Block::last_built_in)
                                                                  : id_of(Block::obsidian);
  return id_of(block) <= highest;
}

}  // namespace softvox::net
