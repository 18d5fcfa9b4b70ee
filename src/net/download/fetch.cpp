#include "net/download/fetch.h"

#include <algorithm>

#include "base/error.h"

namespace softvox::net {
namespace {

constexpr int kMostRedirects = 5;
constexpr std::size_t kLongestEtag = 200;

bool is_redirect(int status) {
  return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

Fetched result_of(TransferReply reply, const FetchRequest& request) {
  if (reply.status == 304 && !request.etag.empty()) return {Fetched::Outcome::unchanged};
  if (reply.status == 404 || reply.status == 410) return {Fetched::Outcome::missing};
  if (reply.status != 200) throw Error("the site answered with HTTP status {}", reply.status);
  if (!reply.body)
    throw Error("the file is over the limit of {:g} MiB", static_cast<double>(request.most_bytes) / kMebibyte);
  const bool is_usable_etag = reply.etag.size() <= kLongestEtag &&
                              std::ranges::all_of(reply.etag, [](char byte) { return byte >= ' ' && byte <= '~'; });
  return {Fetched::Outcome::file, std::move(*reply.body), is_usable_etag ? reply.etag : ""};
}

/// Makes one request on the word of `source`, and lowers that to the scope of what has answered.
TransferReply judged_transfer(const FetchRequest& request, const Url& url, std::chrono::milliseconds time_left,
                              AddressScope& source) {
  // A name may have several addresses, which are tried side by side. The least trusted counts.
  std::optional<AddressScope> lowest_allowed;
  std::string refused;
  const auto may_connect = [&](const std::string& address) {
    const AddressScope scope = request.judge(address);
    const bool is_allowed = may_send_to(source, scope);
    if (is_allowed)
      lowest_allowed = std::min(lowest_allowed.value_or(scope), scope);
    else
      refused = address;
    return is_allowed;
  };
  try {
    TransferReply reply =
        transfer({url, request.etag, request.most_bytes, time_left, may_connect, request.is_cancelled});
    source = std::min(source, lowest_allowed.value_or(AddressScope::special));
    return reply;
  } catch (const Error&) {
    if (lowest_allowed || refused.empty()) throw;
    throw Error("it leads to the private address {}, which is not for others to name", refused);
  }
}

}  // namespace

Fetched fetch(const FetchRequest& request) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + request.time_limit;
  Url url = request.url;
  AddressScope source = request.source;
  for (int redirects = 0; redirects <= kMostRedirects; ++redirects) {
    const auto time_left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (time_left.count() <= 0) throw Error("it took too long");
    TransferReply reply = judged_transfer(request, url, time_left, source);
    if (!is_redirect(reply.status)) return result_of(std::move(reply), request);

    Url next = parse_url(reply.location);
    if (url.is_secure && !next.is_secure) throw Error("the site redirects from HTTPS to HTTP");
    url = std::move(next);
  }
  throw Error("the site redirects more than {} times", kMostRedirects);
}

}  // namespace softvox::net
