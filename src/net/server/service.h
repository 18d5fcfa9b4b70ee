// A server on real sockets, with its records in a file.
#pragma once

#include <filesystem>

#include "base/job_queue.h"
#include "formats/classic_world/saved_game.h"
#include "net/server/server.h"
#include "net/transport/tcp.h"

namespace softvox::net {

struct ServiceOptions {
  std::string name;
  bool is_open = false;  ///< No key is needed, even on an address that others can reach.
  int max_players = kMaxPlayers;
  std::filesystem::path records;                    ///< The file need not exist.
  std::function<void(const std::string&)> log{};    ///< As in ServerOptions.
  std::function<void(const std::string&)> alarm{};  ///< Hears that the records could not be written.
};

class Service {
 public:
  /// `saved` must outlive this. Throws an Error if the records cannot be read or written.
  Service(std::unique_ptr<Listener> listener, SavedGame& saved, const ServiceOptions& options);

  /// Tells all clients that the server has stopped, and finishes writing the records.
  ~Service();

  Server& server() { return server_; }
  const Server& server() const { return server_; }
  const Endpoint& endpoint() const { return listener_->endpoint(); }

  /// Takes new connections and what has arrived, runs Server::tick(), and sends. It never waits.
  Events tick(const Input& input = {});

  /// For a save that has been renamed, and has taken the file along.
  void move_records_to(std::filesystem::path file) { records_file_ = std::move(file); }

 private:
  struct Link {
    Connection connection;
    std::shared_ptr<Peer> peer;
    std::int64_t number = 0;  ///< How many were accepted before it.
    int ticks_closed = 0;
  };

  bool has_turn(const Link& link) const;
  void accept_connections();
  void store_records();

  std::unique_ptr<Listener> listener_;
  std::filesystem::path records_file_;
  std::function<void(const std::string&)> alarm_;
  Server server_;
  std::vector<Link> links_;
  Bytes inbox_;
  Tick ticks_ = 0;
  std::int64_t accepted_ = 0;
  JobQueue writing_{1};
};

}  // namespace softvox::net
