#include "net/session/map_state.h"

#include <algorithm>
#include <utility>

#include "base/error.h"

namespace softvox::net {

void MapState::on(const MapStart& start) {
  if (receiver_) return;  // Some servers send it twice.
  world_.reset();
  size_ = WorldSize(0);
  colours_ = {};
  surroundings_ = {.edge_block = id_of(Block::still_water)};  // It is stated, so that no sea is left out by a guess.
  view_distance_.reset();
  changed_blocks_.clear();
  receiver_ = std::make_unique<MapReceiver>(start, agreed_);
}

void MapState::on(const MapData& data) {
  if (!receiver_) throw Error("a part of a map came before its start");
  receiver_->add(data);
}

void MapState::on(const MapEnd& end) {
  if (!receiver_) throw Error("a map ended that had not started");
  world_ = std::exchange(receiver_, nullptr)->finish(end, kinds_);
  size_ = end.size;
  kinds_changed_ = false;
}

void MapState::on(const SetBlock& change) {
  if (glm::any(glm::greaterThanEqual(change.cell, size_))) return;
  if (world_)
    world_->set(change.cell, change.block);
  else
    changed_blocks_.push_back({change.cell, change.block});
}

void MapState::on(const SetBlocks& changes) {
  for (const SetBlocks::Change& change : changes.changes) {
    if (change.index >= cell_count(size_)) continue;
    const auto index = static_cast<int>(change.index);
    on(SetBlock{{index % size_.x, index / size_.x / size_.z, index / size_.x % size_.z}, change.block});
  }
}

void MapState::on(const UndefineBlock& packet) {
  static const BlockTable kBuiltIn;
  define(packet.block, kBuiltIn[packet.block]);
}

void MapState::on(const SetEnvColour& packet) {
  // In the order of SetEnvColour::Part.
  constexpr std::array kParts{&Environment::sky, &Environment::cloud, &Environment::fog, &Environment::shadow,
                              &Environment::sunlight};
  const auto part = static_cast<std::size_t>(packet.part);
  if (part < kParts.size())
    environment_changed_ |= std::exchange(colours_.*kParts[part], packet.colour) != packet.colour;
}

void MapState::on(const SetMapProperty& packet) {
  using Property = SetMapProperty::Property;
  const StoredSurroundings before = surroundings_;
  if (packet.property == Property::side_block) surroundings_.side_block = std::clamp(packet.value, 0, kHighestCustomId);
  if (packet.property == Property::edge_block) surroundings_.edge_block = std::clamp(packet.value, 0, kHighestCustomId);
  if (packet.property == Property::sea_level) surroundings_.sea_level = packet.value;
  if (packet.property == Property::side_offset) surroundings_.side_offset = packet.value;
  environment_changed_ |= surroundings_ != before;
  if (packet.property == Property::view_distance)
    view_distance_ = packet.value > 0 ? std::optional<double>(packet.value) : std::nullopt;
}

std::optional<double> MapState::progress() const {
  return receiver_ ? std::optional(receiver_->progress()) : std::nullopt;
}

World MapState::take_world() {
  invariant(has_world(), "a map has arrived");
  World world = std::move(*world_);
  world_.reset();
  if (std::exchange(kinds_changed_, false)) world.set_kinds(kinds_);
  world.set_environment(environment_of(world));
  environment_changed_ = false;
  return world;
}

bool MapState::apply_changes(Game& game) {
  if (world_ || receiver_) return false;
  const bool has_new_kinds = std::exchange(kinds_changed_, false);
  if (has_new_kinds) game.set_kinds(kinds_);
  if (std::exchange(environment_changed_, false)) game.set_environment(environment_of(game.world()));
  for (const BlockChange& change : std::exchange(changed_blocks_, {}))
    game.fill(change.cell, change.cell, change.block);
  return has_new_kinds;
}

/// A server's map always has a floor and walls that hold players in, as a world in a sea has, even if both are air.
Environment MapState::environment_of(const World& world) const {
  Environment environment = with_surroundings(colours_, surroundings_, world);
  if (std::exchange(environment.surroundings, Surroundings::sea) != Surroundings::sea)
    environment.edge_block = environment.side_block = Block::air;
  return environment;
}

void MapState::define(Block block, BlockKind kind) {
  if (block == Block::air || id_of(block) > kHighestCustomId || kind == kinds_[block]) return;
  kinds_.define(block, std::move(kind));
  kinds_changed_ = true;
}

}  // namespace softvox::net
