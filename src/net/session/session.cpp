#include "net/session/session.h"

#include "base/error.h"

namespace softvox::net {
namespace {

constexpr double kSecondsBetweenPings = 2;
/// How long a map waits for the server to place the player, before a place is found for them.
constexpr double kSecondsToBePlaced = 3;
constexpr std::size_t kMaxUnsentBytes = kMebibyte;

/// Servers take a colour from "%c" in chat, and some drop a player who sends "&c", or any ampersand at all.
std::string with_percent_for_ampersand(std::string_view typed, const Extensions& agreed) {
  std::string text(typed);
  for (std::size_t at = text.find('&'); at != std::string::npos; at = text.find('&', at + 1))
    if (text[at + 1] != ' ' || !agreed.has(Extension::full_cp437)) text[at] = '%';
  return text;
}

}  // namespace

Session::Session(const ServerAddress& address) : mppass_(address.mppass) {
  send(Login{.name = address.name, .mppass = address.mppass, .wants_extensions = true});
}

void Session::receive(ByteSpan bytes) {
  if (!bytes.empty()) seconds_silent_ = 0;
  reader_.feed(bytes);
  while (true) {
    std::optional<ServerPacket> packet;
    try {
      packet = reader_.next(agreed_);
      if (!packet) return;
      if (!std::holds_alternative<Kick>(*packet)) dispatch(*packet);
    } catch (const Error& error) {
      throw Error("{}; {}", error.what(),
                  server_name_.empty() ? "check that this is a Classic server" : "tell the server's operator");
    } catch (const std::bad_alloc&) {
      throw Error("there is not enough memory for the server's map");
    }
    if (const auto* const kick = std::get_if<Kick>(&*packet)) throw error_for(*kick);
  }
}

void Session::pass_time(double seconds) {
  roster_.pass_time(seconds);
  // A long gap means that this program stood still, and not the server.
  seconds = std::min(seconds, 1.0);
  seconds_silent_ += seconds;
  seconds_since_ping_ += seconds;
  seconds_with_world_ = map_.has_world() ? seconds_with_world_ + seconds : 0;

  const int timeout = is_ping_open_ || !is_playing_ ? kTimeoutSeconds : 4 * kTimeoutSeconds;
  if (seconds_silent_ >= timeout) throw Error("timed out: the server has sent nothing for {} seconds", timeout);
  if (outbox_.size() > kMaxUnsentBytes) throw Error("timed out: the server no longer takes what is sent to it");
  if (is_playing_ && seconds_since_ping_ >= kSecondsBetweenPings) ping();
}

std::optional<Arrival> Session::take_arrival() {
  if (!map_.has_world() || (!place_ && seconds_with_world_ < kSecondsToBePlaced)) return std::nullopt;
  World world = map_.take_world();
  if (!place_) place_ = find_spawn(world);
  is_playing_ = true;
  ping();
  return Arrival{std::move(world), *place_};
}

void Session::say(std::string_view text) {
  const std::vector<std::string> parts = split_chat(with_percent_for_ampersand(text, agreed_));
  if (parts.size() > 1 && text.starts_with('/') && !agreed_.has(Extension::longer_messages))
    throw Error("this server takes commands of up to {} characters", kTextLength);
  for (const std::string& part : parts) send(Say{&part != &parts.back(), part});
}

void Session::report_place(const Spawn& place, Block held) {
  place_ = place;
  send(Movement{agreed_.has(Extension::held_block) ? held : Block{kSelf}, location_of(place)});
}

void Session::report_edit(const Cell& cell, Block block, Block held) {
  // A server may check the block in the hand even for a break.
  if (!limits_.may_place(held)) held = Block::stone;
  send(EditBlock{cell, block != Block::air, block != Block::air ? block : held});
}

void Session::report_click(const Click& click) {
  if (agreed_.has(Extension::player_click)) send(click);
}

void Session::dispatch(ServerPacket packet) {
  if (auto* const message = std::get_if<Message>(&packet); message && !agreed_.has(Extension::message_types)) {
    const bool is_from_server = static_cast<EntityNumber>(message->type) == kSelf;
    *message = {Message::Type::chat, (is_from_server ? "&e" : "") + message->text};
  }
  roster_.hear(packet);
  std::visit(
      [this](const auto& kind) {
        if constexpr (requires { map_.on(kind); }) map_.on(kind);
        if constexpr (requires { limits_.on(kind); }) limits_.on(kind);
        this->on(kind);
      },
      packet);
}

void Session::on(const Welcome& welcome) {
  server_name_ = roster_.colours().apply(welcome.name);
  motd_ = roster_.colours().apply(welcome.motd);
}

void Session::on(const ExtInfo& info) {
  entries_to_come_ += info.count;
  answer_extensions_if_all_came();
}

void Session::on(const ExtEntry& entry) {
  offered_.agree(entry.name, entry.version, Extensions::all());
  --entries_to_come_;
  answer_extensions_if_all_came();
}

void Session::answer_extensions_if_all_came() {
  entries_to_come_ = std::clamp(entries_to_come_, -0xFFFF, 0xFFFF);
  if (entries_to_come_ != 0 || std::exchange(has_answered_extensions_, true)) return;
  agreed_ = offered_;
  write_extension_list(outbox_, agreed_);
}

void Session::ping() {
  if (!agreed_.has(Extension::two_way_ping)) return;
  send(TwoWayPing{});
  is_ping_open_ = true;
  seconds_since_ping_ = 0;
}

void Session::on(const TwoWayPing& packet) {
  if (packet.started_by_server)
    send(packet);
  else
    is_ping_open_ = false;
}

void Session::on(const MapStart& /*start*/) {
  is_playing_ = false;
  place_.reset();
  news_.teleport.reset();
  news_.spawn.reset();
}

Error Session::error_for(const Kick& kick) const {
  std::string reason = without_colours(roster_.colours().apply(kick.reason));
  // The reason gets printed, and a server may repeat in it the mppass that it refuses. Placeholders such as "-" are no
  // secrets, and would match by chance.
  constexpr std::size_t kShortestSecret = 4;
  const std::string& secret = mppass_.reveal();
  for (std::size_t at = 0; secret.size() >= kShortestSecret && (at = reason.find(secret, at)) != std::string::npos;)
    reason.replace(at, secret.size(), "***");
  return Error("the server says: {}", reason.empty() ? "goodbye" : reason);
}

void Session::on(const HoldBlock& hold) {
  news_.held = hold.block;
  is_held_block_locked_ = hold.locked;
}

void Session::on(const Teleport& teleport) {
  if (teleport.entity == kSelf) news_.teleport = place_ = place_at(teleport.location, Anchor::self);
}

void Session::add_self(EntityNumber entity, const Location& location) {
  if (entity == kSelf) news_.spawn = news_.teleport = place_ = place_at(location, Anchor::self);
}

void Session::nudge_self(EntityNumber entity, const glm::ivec3& step, const std::optional<Orientation>& orientation) {
  if (entity != kSelf || !place_) return;
  const Location now = location_of(*place_);
  news_.teleport = place_ = place_at({now.position + step, orientation.value_or(now.orientation)});
}

}  // namespace softvox::net
