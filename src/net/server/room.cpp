#include "net/server/room.h"

#include "base/error.h"
#include "base/text.h"

namespace softvox::net {
namespace {

template <class Item>
void move_to_end(std::vector<Item>& list, std::vector<Item>& more) {
  if (list.empty())
    list = std::move(more);
  else
    list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace

std::string without_codes(std::string_view text) {
  std::string safe;
  for (const char sign : text) {
    if (safe.ends_with('&') && sign != ' ') safe += ' ';
    safe += sign;
  }
  return safe;
}

Room::Room(Game& shared_game, ServerOptions server_options, Records stored_records)
    : game(shared_game),
      roles(game.world().kinds()),
      options(std::move(server_options)),
      records(std::move(stored_records)),
      feed(game.world(), options.compression) {}

Peer* Room::find(std::string_view name) const {
  for (const auto& peer : peers)
    if (peer->is_admitted() && peer->name().size() == name.size() && same_ignoring_case(peer->name(), name))
      return peer.get();
  return nullptr;
}

std::string Room::link_for(const std::string& name, bool as_operator) const {
  ServerAddress address = options.address;
  address.name = name;
  if (as_operator)
    address.mppass = records.operators.at(in_lower_case(name));
  else if (options.needs_key)
    address.mppass = records.key;
  return address.reveal_link();
}

void Room::announce(const std::string& text) {
  static const ColourCodes kColours;
  options.log(without_colours(kColours.apply(text)));
  // The bytes of a Message depend only on FullCP437, so they are written just twice.
  Bytes in_ascii;
  Bytes in_cp437;
  for (const std::string& part : wrap_message(text)) {
    write_to_client(in_ascii, Message{.text = part}, {});
    write_to_client(in_cp437, Message{.text = part}, Extensions::all());
  }
  for (const auto& peer : peers)
    if (peer->has_entered()) append(peer->outbox, peer->agreed.has(Extension::full_cp437) ? in_cp437 : in_ascii);
}

void Room::write_list_entry(Peer& viewer, const Peer& listed) {
  if (!viewer.agreed.has(Extension::ext_player_list)) return;
  // A client takes the entry kSelf to be its own.
  const EntityNumber entry = &viewer == &listed ? kSelf : listed.number.value_or(0);
  const bool is_plain = listed.role == Role::player;
  viewer.send(AddListEntry{entry, listed.name(), listed.shown_name(), "Players", is_plain});
}

void Room::introduce(Peer& peer) {
  crowd.add(peer, game);
  for (const auto& viewer : peers) {
    if (viewer->has_entered()) write_list_entry(*viewer, peer);
    if (viewer->stage == Peer::Stage::playing) crowd.write_member(*viewer, peer.number.value_or(0));
  }
}

void Room::close(Peer& peer, const std::string& reason) {
  if (std::exchange(peer.stage, Peer::Stage::closed) == Peer::Stage::closed) return;
  if (!reason.empty()) peer.send(Kick{without_codes(reason)});
  peer.download.reset();
  const EntityNumber number = std::exchange(peer.number, std::nullopt).value_or(0);
  if (!peer.has_entered()) {
    if (!reason.empty() && log_of_refusals.take(now)) options.log(fmt::format("Refused {}: {}", peer.address, reason));
    return;
  }

  const EntityId entity = std::exchange(peer.entity, EntityId::none);
  crowd.remove(number);
  if (!peer.is_host()) {
    Spawn place = place_of(game.player(entity));
    place.feet -= Point(game.state().origin);
    records.remember_place(in_lower_case(peer.name()), place);
    have_records_changed = true;
    game.remove_visitor(entity);
  }
  for (const auto& viewer : peers) {
    if (viewer->stage == Peer::Stage::playing) viewer->send(RemoveEntity{number});
    if (viewer->has_entered() && viewer->agreed.has(Extension::ext_player_list)) viewer->send(RemoveListEntry{number});
  }
  announce(reason.empty() ? fmt::format("&e{} left", peer.name())
                          : fmt::format("&e{} left ({})", peer.name(), without_codes(reason)));
}

void Room::teleport(Peer& peer, const Spawn& place) {
  Spawn allowed = place;
  allowed.feet = glm::clamp(place.feet, Point(-kFlightMargin), Point(game.world().size()) + kFlightMargin);
  game.move_visitor(peer.entity, allowed);
  peer.send(Teleport{kSelf, location_of(allowed, Anchor::self)});
}

std::vector<Reply> Room::act(const Peer* peer, const VisitorAction& action) {
  Events happened;
  if (peer && !peer->is_host())
    game.act(peer->entity, action, ledger.begin(in_lower_case(peer->name())), happened);
  else
    game.act(kFirstPlayer, action, kNoStep, happened);
  std::vector<Reply> replies = std::exchange(happened.replies, {});
  absorb(std::move(happened));
  return replies;
}

std::size_t Room::undo(const std::string& name, std::size_t steps, StepId earliest) {
  Events happened;
  const std::size_t count = game.restore(ledger.undo(in_lower_case(name), steps, earliest), happened);
  absorb(std::move(happened));
  return count;
}

void Room::absorb(Events happened) {
  ledger.record(happened.visitor_changes);
  feed.note(happened);
  if (happened.shift) {
    events.shift = events.shift.value_or(Cell(0)) + *happened.shift;
    for (Edit& edit : events.edits) edit.cell += *happened.shift;
    for (Sound& sound : events.sounds) sound.place += Point(*happened.shift);
  }
  move_to_end(events.edits, happened.edits);
  move_to_end(events.sounds, happened.sounds);
  move_to_end(events.replies, happened.replies);
}

}  // namespace softvox::net
