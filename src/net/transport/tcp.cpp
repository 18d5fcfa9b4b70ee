// The only file that includes Asio. Open sockets are in non-blocking mode, so no event loop runs for them.
#include "net/transport/tcp.h"

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <atomic>
#include <chrono>

#include "base/error.h"
#include "base/text.h"
#include "os/detached_thread.h"

namespace softvox::net {
namespace {

using asio::ip::tcp;

constexpr std::chrono::seconds kPatienceForEachAddress{8};

Endpoint endpoint_of(const tcp::endpoint& endpoint) {
  asio::ip::address address = endpoint.address();
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  return {address.to_string(), endpoint.port(), address.is_loopback(), address.is_unspecified()};
}

std::string phrase_for(const asio::error_code& error) {
  if (error == asio::error::eof) return "the other side closed the connection";
  if (error == asio::error::connection_refused) return "the connection was refused: no server listens there";
  if (error == asio::error::timed_out) return "there was no answer";
  if (error == asio::error::host_not_found) return "no machine has that name";
  if (error == asio::error::address_in_use) return "another program uses that port; choose a different one";
  return error.message();
}

}  // namespace

struct Connection::Socket {
  explicit Socket(std::shared_ptr<asio::io_context> owner) : context(std::move(owner)), stream(*context) {}

  /// Takes as long as it needs, so it has a thread of its own.
  void connect(const std::string& host, std::uint16_t port) {
    asio::error_code error;
    const auto results =
        tcp::resolver(*context).resolve(host, std::to_string(port), tcp::resolver::numeric_service, error);
    for (const tcp::endpoint endpoint : results) {
      if (abandoned) return;
      error = try_address(endpoint);
      if (!error) return open();
    }
    close(error);
  }

  asio::error_code try_address(const tcp::endpoint& endpoint) {
    asio::error_code result = asio::error::timed_out;
    stream.async_connect(endpoint, [&](const asio::error_code& error) {
      if (error != asio::error::operation_aborted) result = error;
    });
    context->restart();
    context->run_for(kPatienceForEachAddress);
    if (!result) return result;
    const asio::error_code failure = result;
    asio::error_code ignored;
    stream.close(ignored);
    context->run();  // The handler must be gone before `result` is.
    return failure;
  }

  void open() {
    asio::error_code error;
    peer = endpoint_of(stream.remote_endpoint(error));
    if (!error) stream.non_blocking(true, error);
    if (!error) stream.set_option(tcp::no_delay(true), error);
    if (error) return close(error);
    state = State::open;
  }

  void close(const asio::error_code& cause) {
    why_closed = phrase_for(cause);
    state = State::closed;
  }

  std::shared_ptr<asio::io_context> context;
  std::atomic<bool> abandoned = false;
  /// While this is `connecting`, the members below belong to the thread that connects.
  std::atomic<State> state = State::connecting;
  tcp::socket stream;
  Endpoint peer;
  std::string why_closed;
};

Connection::Connection(const std::string& host, std::uint16_t port)
    : socket_(std::make_shared<Socket>(std::make_shared<asio::io_context>())) {
  // A name lookup cannot be interrupted, so nothing ever waits for this thread.
  run_detached([socket = socket_, host, port] { socket->connect(host, port); });
}

Connection::Connection(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}

Connection::Connection(Connection&&) noexcept = default;

Connection& Connection::operator=(Connection&& other) noexcept {
  std::swap(socket_, other.socket_);
  return *this;
}

Connection::~Connection() {
  if (socket_) socket_->abandoned = true;
}

Connection::State Connection::state() const { return socket_->state; }

const std::string& Connection::why_closed() const { return socket_->why_closed; }

const Endpoint& Connection::peer() const { return socket_->peer; }

void Connection::receive(Bytes& queue, std::size_t limit) {
  std::array<std::uint8_t, 16384> part;
  while (limit > 0 && state() == State::open) {
    asio::error_code error;
    const std::size_t wanted = std::min(limit, part.size());
    const std::size_t count = socket_->stream.read_some(asio::buffer(part.data(), wanted), error);
    if (error && error != asio::error::would_block) socket_->close(error);
    append(queue, ByteSpan(part.data(), count));
    if (count < wanted) return;
    limit -= count;
  }
}

void Connection::send(Bytes& queue) {
  if (queue.empty() || state() == State::connecting) return;
  asio::error_code error;
  const std::size_t count = socket_->stream.write_some(asio::buffer(queue), error);
  // A failure leaves the state alone, because the other side's last words may still be there to receive.
  const bool is_broken = error && error != asio::error::would_block;
  queue.erase(queue.begin(), is_broken ? queue.end() : queue.begin() + static_cast<std::ptrdiff_t>(count));
}

void Connection::finish_sending() {
  asio::error_code ignored;
  if (state() == State::open) socket_->stream.shutdown(tcp::socket::shutdown_send, ignored);
}

struct Listener::Acceptor {
  std::shared_ptr<asio::io_context> context = std::make_shared<asio::io_context>();
  tcp::acceptor acceptor{*context};
};

Listener::Listener(const std::string& address, std::uint16_t port) : acceptor_(std::make_unique<Acceptor>()) {
  asio::error_code error;
  const tcp::endpoint wanted(asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error), port);
  if (error)
    throw Error("{} is not an address; give 127.0.0.1 for this machine alone, or 0.0.0.0 for every network",
                in_quotes(address));
  tcp::acceptor& acceptor = acceptor_->acceptor;
  try {
    acceptor.open(wanted.protocol());
#ifndef _WIN32
    // This lets a server start again at once. Windows allows that anyway, and would let two servers share the port.
    acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
    if (wanted.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.bind(wanted);
    acceptor.listen();
    acceptor.non_blocking(true);
    endpoint_ = endpoint_of(acceptor.local_endpoint());
  } catch (const asio::system_error& failure) {
    throw Error("cannot listen on port {} of {}: {}", port, address, phrase_for(failure.code()));
  }
}

Listener::~Listener() = default;

std::optional<Connection> Listener::accept() {
  auto socket = std::make_shared<Connection::Socket>(acceptor_->context);
  asio::error_code error;
  acceptor_->acceptor.accept(socket->stream, error);
  if (error) return std::nullopt;
  socket->open();
  return Connection(std::move(socket));
}

}  // namespace softvox::net
