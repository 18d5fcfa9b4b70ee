#include "client/downloads/downloader.h"

#include <algorithm>

#include "base/error.h"

namespace softvox::client {
namespace {

/// So that a server cannot keep a player downloading for ever, or use its players to flood a site with requests.
constexpr std::size_t kAllowancePerVisit = 1024 * kMebibyte;
constexpr std::size_t kLeastCostOfRequest = kMebibyte / 4;

}  // namespace

bool Downloader::get(const net::Url& url, const DownloadLimits& limits, const std::atomic<bool>& is_cancelled,
                     const std::function<void(ByteSpan)>& use) {
  using Outcome = net::Fetched::Outcome;
  const std::string key = url.text();
  const std::optional<DownloadCache::Copy> copy = cache_.find(key);
  std::optional<net::Fetched> fetched;
  try {
    if (!copy || !copy->is_fresh) {
      fetched = fetch_within_allowance(
          {url, server_, limits.most_bytes, limits.time_limit, is_cancelled, copy ? copy->etag : ""});
    }
  } catch (const Error&) {
    if (!copy || is_cancelled) throw;
  }

  if (fetched && fetched->outcome == Outcome::missing) {
    cache_.remove(key);
    return false;
  }
  const bool is_new = fetched && fetched->outcome == Outcome::file;
  const Bytes& file = is_new ? fetched->file : copy->file;
  try {
    use(file);
  } catch (const Error&) {
    if (!is_new) cache_.remove(key);  // The copy is damaged, and its ETag would keep it for ever.
    throw;
  }
  if (fetched) cache_.store(key, is_new ? fetched->etag : copy->etag, file);
  return true;
}

net::Fetched Downloader::fetch_within_allowance(const net::FetchRequest& request) {
  if (bytes_spent_ + request.most_bytes > kAllowancePerVisit)
    throw Error("this server has asked for too many downloads; join it again for more");
  bytes_spent_ += request.most_bytes;  // A fetch that fails may have read that much.
  net::Fetched fetched = net::fetch(request);
  bytes_spent_ -= request.most_bytes - std::max(fetched.file.size(), kLeastCostOfRequest);
  return fetched;
}

}  // namespace softvox::client
