#include "net/session/roster.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"

namespace softvox::net {
namespace {

/// Some servers put a plus sign after the names of classicube.net accounts. It is no part of the name.
std::string_view without_account_mark(std::string_view name) {
  return name.substr(0, name.size() - name.ends_with('+'));
}

}  // namespace

void Roster::hear(const ServerPacket& packet) {
  std::visit([this](const auto& kind) { this->on(kind); }, packet);
}

void Roster::on(const AddEntity& added) { on(AddSkinnedEntity{added.entity, added.name, "", added.location}); }

void Roster::on(const AddUnplacedEntity& added) { on(AddSkinnedEntity{added.entity, added.name, added.skin}); }

void Roster::on(const AddSkinnedEntity& added) {
  ColouredText name = colours_.apply(without_account_mark(added.name));
  std::string skin = added.skin.empty() ? without_colours(name) : std::string(without_account_mark(added.skin));
  if (added.entity != kSelf) return avatars_.add(added.entity, std::move(name), std::move(skin), added.location);
  own_avatar_.name = std::move(name);
  own_avatar_.skin = std::move(skin);
}

void Roster::on(const MoveAndTurn& move) {
  // The sum is unsigned so that it may wrap.
  const glm::ivec3 position(glm::uvec3(avatars_.location(move.entity).position) + glm::uvec3(move.step));
  avatars_.move_to(move.entity, {position, move.orientation});
}

void Roster::on(const RemoveEntity& removed) { avatars_.remove(removed.entity); }

void Roster::on(const ChangeModel& change) {
  if (change.entity == kSelf) own_avatar_.model = change.model;
  avatars_.set_model(change.entity, change.model);
}

void Roster::on(const AddListEntry& entry) {
  entries_[entry.entry] = {without_colours(colours_.apply(without_account_mark(entry.name))),
                           colours_.apply(without_account_mark(entry.shown_name)), colours_.apply(entry.group),
                           entry.rank};
}

std::vector<ListedPlayer> Roster::listed() const {
  std::vector<ListedPlayer> players;
  players.reserve(entries_.size());
  for (const auto& [number, entry] : entries_) players.push_back(entry);
  if (players.empty()) {
    players.push_back({without_colours(own_avatar_.name), own_avatar_.name});
    for (const Avatar& avatar : avatars_.all()) players.push_back({without_colours(avatar.name), avatar.name});
  }
  std::ranges::stable_sort(players, {}, [](const ListedPlayer& player) {
    return std::tuple(in_lower_case(without_colours(player.group)), player.rank, in_lower_case(player.name));
  });
  return players;
}

}  // namespace softvox::net
