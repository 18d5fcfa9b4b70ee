// A session over a real connection.
#pragma once

#include "formats/level.h"
#include "net/session/session.h"
#include "net/transport/tcp.h"

namespace softvox::net {

class Visit {
 public:
  /// Starts to connect, and does not wait.
  explicit Visit(ServerAddress address);

  /// Takes what has arrived, lets `seconds` pass, and sends what is due. It never waits. Throws an Error that names the
  /// server and says why the visit is over; that is safe to print.
  void exchange(double seconds);

  /// Sends what the session has added since exchange().
  void flush() { connection_.send(session_.outbox()); }

  const ServerAddress& address() const { return address_; }
  bool is_connected() const { return connection_.state() == Connection::State::open; }
  /// The address that the server's name stood for, once it has been connected.
  const Endpoint& peer() const { return connection_.peer(); }

  Session& session() { return session_; }
  const Session& session() const { return session_; }

 private:
  ServerAddress address_;
  Connection connection_;
  Session session_;
  Bytes inbox_;
};

/// Logs in, waits for the first map with its blocks and colours, and leaves. The level's format is "server". Throws an
/// Error as Visit::exchange() does, and also if that takes over ten minutes. `notify` is as for open_level().
Level fetch_level(const ServerAddress& address, const std::function<void(const std::string&)>& notify,
                  const TexturePack* pack = nullptr);

}  // namespace softvox::net
