#pragma once

#include <atomic>
#include <chrono>
#include <functional>

#include "client/downloads/cache.h"
#include "net/download/fetch.h"

namespace softvox::client {

struct DownloadLimits {
  std::size_t most_bytes;
  std::chrono::seconds time_limit;
};

/// Gets the files that one server names during one visit, from the cache or else from the web. Many threads may use it
/// at once.
class Downloader {
 public:
  Downloader(DownloadCache cache, net::AddressScope server) : cache_(std::move(cache)), server_(server) {}

  const DownloadCache& cache() const { return cache_; }

  /// Waits for a file and gives it to `use`, or returns false if the site has no such file. Where the site cannot be
  /// reached, an older copy will do. Throws an Error if there is none. A file for which `use` throws is not cached.
  bool get(const net::Url& url, const DownloadLimits& limits, const std::atomic<bool>& is_cancelled,
           const std::function<void(ByteSpan)>& use);

 private:
  net::Fetched fetch_within_allowance(const net::FetchRequest& request);

  DownloadCache cache_;
  net::AddressScope server_;
  std::atomic<std::size_t> bytes_spent_ = 0;
};

}  // namespace softvox::client
