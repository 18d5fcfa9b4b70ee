#include "bot.h"

#include "base/pose.h"
#include "game/tick_timer.h"

namespace softvox::net {

Bot::Bot(std::uint16_t port, int number)
    : name_(fmt::format("bot{}", number)), random_(number), connection_("127.0.0.1", port) {
  send(Login{.name = name_, .wants_extensions = true});
}

void Bot::exchange() {
  inbox_.clear();
  connection_.receive(inbox_, 16 * kMebibyte);
  reader_.feed(inbox_);
  while (const std::optional<ServerPacket> packet = reader_.next(agreed_))
    std::visit([this](const auto& which) { this->on(which); }, *packet);
  if (connection_.state() == Connection::State::closed) throw Error("{}: {}", name_, connection_.why_closed());
  connection_.send(outbox_);
}

void Bot::on(const ExtEntry& entry) {
  offered_.agree(entry.name, entry.version, Extensions::all());
  if (--entries_to_come_ > 0) return;
  write_extension_list(outbox_, offered_);
  agreed_ = offered_;
}

void Bot::on(const SetBlocks& bulk) {
  const glm::uvec3 size = world().size();
  for (const auto& [index, block] : bulk.changes)
    on(SetBlock{Cell(index % size.x, index / size.x / size.z, index / size.x % size.z), block});
}

void Bot::on(const Teleport& moved) {
  if (moved.entity != kSelf) return;
  place_ = {place_at(moved.location, Anchor::self).feet, random_.uniform(0, 360)};
}

void Bot::stand() { send(Movement{Block::stone, location_of(place_.value())}); }

void Bot::play() {
  constexpr double kWalkingSpeed = 4.3 / kTicksPerSecond;
  Spawn& place = place_.value();
  place.yaw += random_.uniform(-6, 6);
  const Point next = place.feet + kWalkingSpeed * Pose{.yaw = place.yaw}.forward();
  if (world().contains(cell_at(next)))
    place.feet = next;
  else
    place.yaw += 180;
  stand();
  if (random_.below(kTicksPerSecond / 2) == 0) edit();
  if (random_.below(60 * kTicksPerSecond) == 0) send(Say{false, "Look what I have built"});
}

// Like a real client, it shows the edit before the server has agreed to it.
void Bot::edit() {
  constexpr std::array kBlocks{Block::stone, Block::cobblestone, Block::planks, Block::glass, Block::brick};
  const Cell offset{random_.between(-2, 2), random_.between(0, 2), random_.between(-2, 2)};
  const Cell cell = cell_at(place_.value().feet) + offset;
  const Block held = kBlocks[random_.below(kBlocks.size())];
  const bool places = world().at(cell) == Block::air;
  if (world_.value().set(cell, places ? held : Block::air)) send(EditBlock{cell, places, held});
}

}  // namespace softvox::net
