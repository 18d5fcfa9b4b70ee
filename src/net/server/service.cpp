#include "net/server/service.h"

#include "os/file.h"
#include "os/network.h"

namespace softvox::net {
namespace {

constexpr int kMaxAcceptsPerTick = 32;
constexpr std::size_t kMostLinksInEachTick = 64;
constexpr std::size_t kMaxRecordsBytes = 16 * kMebibyte;

/// A closed peer's connection is kept for this long, so that its last packets arrive.
constexpr int kTicksToLinger = kTicksPerSecond / 2;

Records open_records(const std::filesystem::path& file) {
  if (status_of(file).type == FileType::missing) {
    Records records;
    write_private_file(file, records_text(records));
    return records;
  }
  const Buffer text = read_file(file, kMaxRecordsBytes);
  return naming_file(file, [&] { return parse_records(text_of(text)); });
}

/// The address at which others most likely reach a listener.
std::string host_for_links(const Endpoint& endpoint) {
  if (!endpoint.is_wildcard) return endpoint.address;
  const std::vector<std::string> addresses = own_addresses();
  return addresses.empty() ? "127.0.0.1" : addresses.front();
}

ServerOptions server_options(const Endpoint& endpoint, const SavedGame& saved, const ServiceOptions& options) {
  const nbt::Compound& appearance = saved.tags.child("Metadata").child("CPE").child("EnvMapAppearance");
  const auto* const pack_url = appearance.get<std::string>("TextureURL");
  return {.name = options.name,
          .needs_key = !endpoint.is_loopback && !options.is_open,
          .max_players = options.max_players,
          .pack_url = pack_url ? *pack_url : "",
          .address = {host_for_links(endpoint), endpoint.port, ""},
          .log = options.log};
}

}  // namespace

Service::Service(std::unique_ptr<Listener> listener, SavedGame& saved, const ServiceOptions& options)
    : listener_(std::move(listener)),
      records_file_(options.records),
      alarm_(options.alarm),
      server_(saved.game, server_options(listener_->endpoint(), saved, options), open_records(records_file_)) {}

Service::~Service() {
  server_.stop("The server has stopped");
  for (Link& link : links_) {
    link.connection.send(link.peer->outbox);
    link.connection.receive(inbox_, kMaxBytesReadPerTick);  // Closing with bytes unread could destroy what was sent.
  }
  writing_.finish();
  store_records();
  writing_.finish();
}

Events Service::tick(const Input& input) {
  accept_connections();
  ++ticks_;
  for (Link& link : links_) {
    if (!has_turn(link)) continue;
    inbox_.clear();
    link.connection.receive(inbox_, kMaxBytesReadPerTick);
    server_.receive(*link.peer, inbox_);
    if (link.connection.state() == Connection::State::closed) server_.disconnect(*link.peer);
  }
  Events events = server_.tick(input);
  for (Link& link : links_) {
    if (has_turn(link)) link.connection.send(link.peer->outbox);
    if (link.peer->stage != Peer::Stage::closed) continue;
    ++link.ticks_closed;
    if (link.peer->outbox.empty()) link.connection.finish_sending();
  }
  std::erase_if(links_, [](const Link& link) {
    return link.ticks_closed > kTicksToLinger || link.connection.state() == Connection::State::closed;
  });
  writing_.poll();
  if (!writing_.is_busy()) store_records();
  return events;
}

// Most of a crowded server's time goes into the system's calls, whatever their size. So in a crowd, half of the
// connections have their turn in each tick. Moves are sent only that often anyway.
bool Service::has_turn(const Link& link) const {
  return links_.size() <= kMostLinksInEachTick || (ticks_ + link.number) % 2 == 0;
}

void Service::accept_connections() {
  for (int count = 0; count < kMaxAcceptsPerTick; ++count) {
    std::optional<Connection> connection = listener_->accept();
    if (!connection) return;
    std::shared_ptr<Peer> peer = server_.connect(connection->peer().address, connection->peer().is_loopback);
    links_.push_back({std::move(*connection), std::move(peer), accepted_++});
  }
}

void Service::store_records() {
  std::optional<Records> changed = server_.take_changed_records();
  if (!changed) return;
  writing_.add(
      [file = records_file_, records = std::move(*changed)] {
        write_private_file(file, records_text(records));
        return [] {};
      },
      [this](const std::string& message) { alarm_("The keys and bans are not saved: " + message); });
}

}  // namespace softvox::net
