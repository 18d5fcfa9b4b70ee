// One HTTP request, by the system's own library: libcurl in posix/, and WinHTTP in windows/.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "base/bytes.h"
#include "net/download/url.h"

namespace softvox::net {

struct TransferRequest {
  Url url;
  std::string etag;  ///< If not empty, it is sent as If-None-Match. It is printable ASCII.
  std::size_t most_bytes;
  std::chrono::milliseconds time_limit;  ///< For all of it, from looking up the host to the last byte.
  /// Is given each address in numbers, such as "::1", before a connection to it is used. Nothing is sent to an address
  /// that it refuses. Calls do not overlap.
  std::function<bool(const std::string& address)> may_connect;
  const std::atomic<bool>& is_cancelled;  ///< Once another thread sets it, the transfer fails within a moment.
};

struct TransferReply {
  int status = 0;
  std::string location;  ///< Where a redirect leads, as an absolute address.
  std::string etag;
  std::optional<Bytes> body;  ///< None if it is longer than `most_bytes`, in which case the rest is not read.
};

/// Sends a GET over a new connection, and waits for the reply. It verifies certificates. It follows no redirect, uses
/// no proxy, sends no cookie or credential, and asks for no compression. Many threads may call it at once.
///
/// Any status is a reply. If there is no reply, it throws an Error whose message is a phrase for the player.
TransferReply transfer(const TransferRequest& request);

}  // namespace softvox::net
