#include "net/transport/tcp.h"

#include <chrono>
#include <thread>

#include "support/catch.h"

namespace softvox::net {
namespace {

/// Calls `is_done` until it says so, for a few seconds at most.
template <class IsDone>
bool eventually(const IsDone& is_done) {
  for (int attempt = 0; attempt < 10'000; ++attempt) {
    if (is_done()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return false;
}

TEST_CASE("A connection carries more than the system holds at once, and then reports its end") {
  Listener listener("127.0.0.1", 0);
  CHECK(listener.endpoint().is_loopback);
  CHECK_FALSE(listener.accept());
  CHECK(test::contains(test::error_of([&] { Listener("127.0.0.1", listener.endpoint().port); }), "another program"));

  Connection near_end("127.0.0.1", listener.endpoint().port);
  std::optional<Connection> far_end;
  REQUIRE(eventually([&] { return (far_end = listener.accept()).has_value(); }));
  CHECK(far_end->peer().address == "127.0.0.1");

  Bytes message(8 * kMebibyte);
  for (std::size_t i = 0; i < message.size(); i += 999) message[i] = static_cast<std::uint8_t>(i);
  Bytes unsent = message;
  Bytes received;
  REQUIRE(eventually([&] {
    near_end.send(unsent);
    if (unsent.empty()) near_end.finish_sending();
    far_end->receive(received, kMebibyte);
    return far_end->state() == Connection::State::closed;
  }));
  CHECK((received == message));
  CHECK(test::contains(far_end->why_closed(), "closed the connection"));
}

TEST_CASE("A connection or a listener that cannot be made says why") {
  const std::uint16_t closed_port = Listener("localhost", 0).endpoint().port;
  const Connection connection("127.0.0.1", closed_port);
  REQUIRE(eventually([&] { return connection.state() == Connection::State::closed; }));
  CHECK(test::contains(connection.why_closed(), "refused"));
  CHECK(test::contains(test::error_of([] { Listener("my computer", 0); }), "is not an address"));
}

}  // namespace
}  // namespace softvox::net
