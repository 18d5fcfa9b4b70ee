#include "net/session/visit.h"

#include <chrono>
#include <thread>

#include "formats/stand_ins.h"

namespace softvox::net {
namespace {

/// With this much for each frame, a flood of packets slows the server's sending and not the game.
constexpr std::size_t kMostBytesAtATime = 256 * std::size_t{1024};

/// No packet says that a map's colours and late blocks have all come. Servers send them right after the map, so
/// the wait ends with the answer to a ping, within these bounds.
constexpr double kLeastSecondsAfterMap = 0.5;
constexpr double kMostSecondsAfterMap = 5;
constexpr double kMostSecondsToFetch = 600;
constexpr std::chrono::milliseconds kPollingPeriod{2};

Level wait_for_level(Visit& visit) {
  using Clock = std::chrono::steady_clock;
  Session& session = visit.session();
  std::optional<Game> game;
  Spawn spawn;
  const Clock::time_point start = Clock::now();
  const auto seconds_to_stay = [&] {
    return session.has_answered_ping() ? kLeastSecondsAfterMap : kMostSecondsAfterMap;
  };
  for (double now = 0, arrived = 0; !game || now < arrived + seconds_to_stay();) {
    std::this_thread::sleep_for(kPollingPeriod);
    const double before = std::exchange(now, std::chrono::duration<double>(Clock::now() - start).count());
    if (now > kMostSecondsToFetch)
      throw Error("{}: timed out: no whole map has come in ten minutes", visit.address().host_and_port());
    visit.exchange(now - before);
    if (!session.is_playing()) game.reset();
    if (std::optional<Arrival> arrival = session.take_arrival()) {
      spawn = arrival->spawn;
      game.emplace(std::move(arrival->world), spawn);
      arrived = std::chrono::duration<double>(Clock::now() - start).count();
    }
    session.roster().take_lines();
    spawn = session.take_news().teleport.value_or(spawn);
    if (game) session.apply_map_changes(*game);
  }
  return {game->world(), spawn, "server"};
}

}  // namespace

Visit::Visit(ServerAddress address)
    : address_(std::move(address)), connection_(address_.host, address_.port), session_(address_) {}

void Visit::exchange(double seconds) {
  try {
    inbox_.clear();
    connection_.receive(inbox_, kMostBytesAtATime);
    session_.receive(inbox_);
    if (connection_.state() == Connection::State::closed)
      throw Error("{}{}", connection_.why_closed(), session_.map_progress() ? ", so the map is cut short" : "");
    session_.pass_time(seconds);
    flush();
  } catch (const Error& error) {
    throw Error("{}: {}", address_.host_and_port(), error.what());
  }
}

Level fetch_level(const ServerAddress& address, const std::function<void(const std::string&)>& notify,
                  const TexturePack* pack) {
  Visit visit(address);
  Level level = wait_for_level(visit);
  level.stand_ins = count_stand_ins(level.world, pack != nullptr ? *pack : *built_in_texture_pack());
  level.world.set_unused_kinds(with_unknown_blocks_defined(level));
  const std::string server = address.host_and_port();
  if (!level.stand_ins.empty()) notify(server + ": " + describe_stand_ins(level));
  if (const std::string& url = visit.session().pack_url(); !url.empty())
    notify(fmt::format("{}: the server's texture pack, {}, was not downloaded; --textures takes a copy", server, url));
  return level;
}

}  // namespace softvox::net
