// Fetches a file that a server has named, within limits, and from no address that the server may not name.
#pragma once

#include "net/download/address_scope.h"
#include "net/download/transfer.h"

namespace softvox::net {

struct FetchRequest {
  Url url;
  AddressScope source;  ///< That of whoever has named the URL.
  std::size_t most_bytes;
  std::chrono::milliseconds time_limit;  ///< For all of it, with its redirects.
  const std::atomic<bool>& is_cancelled;
  std::string etag{};  ///< That of a copy which the caller has, as an earlier fetch gave it.
  /// Tests replace this, to have addresses of every scope without leaving loopback.
  AddressScope (*judge)(const std::string& address) = scope_of;
};

struct Fetched {
  enum class Outcome : std::uint8_t { file, unchanged, missing };

  Outcome outcome;
  Bytes file{};
  std::string etag{};  ///< Printable ASCII. It is empty if the site gave none.
};

/// Waits for the file. It follows five redirects, but none from HTTPS to HTTP. Each address that it connects to is
/// judged by may_send_to(), and a redirect has no more trust than the address that it came from.
///
/// Throws an Error whose message is a phrase for the player. Many threads may call it at once.
Fetched fetch(const FetchRequest& request);

}  // namespace softvox::net
