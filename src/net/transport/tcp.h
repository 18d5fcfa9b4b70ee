// TCP connections that never wait. A program asks each of them for news once in every frame or tick.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/bytes.h"

namespace softvox::net {

/// One end of a connection.
struct Endpoint {
  std::string address;  ///< In numbers, such as "127.0.0.1" or "::1". An IPv4 address always has the IPv4 form.
  std::uint16_t port = 0;
  bool is_loopback = false;  ///< Only this machine can reach the address.
  bool is_wildcard = false;  ///< The address stands for all that this machine has, as 0.0.0.0 does.
};

/// Nothing here waits, not even the destructor, which closes the connection. Use it on one thread at a time.
class Connection {
 public:
  enum class State : std::uint8_t { connecting, open, closed };

  /// Starts to look up a name or an address, and then tries each result for a few seconds.
  Connection(const std::string& host, std::uint16_t port);

  Connection(Connection&&) noexcept;
  Connection& operator=(Connection&&) noexcept;
  ~Connection();

  /// It becomes `closed` when connecting fails, or when receive() has given the last byte and finds the end.
  State state() const;

  /// Once the state is `closed`: why, as a phrase for the user, such as "the connection was refused".
  const std::string& why_closed() const;

  /// Once the connection has been open: its other end.
  const Endpoint& peer() const;

  /// Appends at most `limit` of the bytes that have arrived. The rest wait in the system, which slows their sender.
  void receive(Bytes& queue, std::size_t limit);

  /// Sends as many bytes as the system takes now, and removes them from the front of `queue`. While the connection is
  /// being made, that is none. If it is broken, all are dropped.
  void send(Bytes& queue);

  /// Tells the other end that nothing more will be sent. Closing while bytes still arrive can destroy the last ones
  /// that were sent, so call this after a last message, and go on receiving for a moment.
  void finish_sending();

 private:
  friend class Listener;
  struct Socket;

  explicit Connection(std::shared_ptr<Socket> socket);

  std::shared_ptr<Socket> socket_;  ///< Shared with the thread that connects.
};

class Listener {
 public:
  /// Listens on an address of this machine, given in numbers or as "localhost". With port 0, the system picks a free
  /// one. Throws an Error that says what to do if it cannot listen there.
  Listener(const std::string& address, std::uint16_t port);
  ~Listener();

  const Endpoint& endpoint() const { return endpoint_; }

  /// The next connection that has arrived, if there is one. It may outlive the Listener.
  std::optional<Connection> accept();

 private:
  struct Acceptor;

  std::unique_ptr<Acceptor> acceptor_;
  Endpoint endpoint_;
};

}  // namespace softvox::net
