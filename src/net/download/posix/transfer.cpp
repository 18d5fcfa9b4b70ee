// libcurl is opened at the first download. Linked in the usual way, it and the thirty libraries that it needs would be
// loaded at every start of the program.
#include "net/download/transfer.h"

#include "base/error.h"

#if SOFTVOX_CURL

#include <curl/curl.h>
#include <dlfcn.h>
#include <netdb.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "base/text_lines.h"

/// One of libcurl's functions, with the type that its header declares.
#define SOFTVOX_CURL_FUNCTION(name) reinterpret_cast<decltype(&(name))>(curl_symbol(#name))

namespace softvox::net {
namespace {

#ifdef __APPLE__
constexpr const char* kCurlLibrary = "libcurl.4.dylib";
#else
constexpr const char* kCurlLibrary = "libcurl.so.4";
#endif

constexpr std::size_t kMostHeaderBytes = std::size_t{64} << 10;
constexpr int kMillisecondsBetweenCancelChecks = 20;

void* curl_symbol(const char* name) {
  static void* const library = dlopen(kCurlLibrary, RTLD_NOW | RTLD_LOCAL);
  void* const symbol = library != nullptr ? dlsym(library, name) : nullptr;
  if (symbol == nullptr) throw Error("downloads need libcurl; install it, and start the game again");
  return symbol;
}

class CurlTransfer {
 public:
  explicit CurlTransfer(const TransferRequest& request) : request_(request) {
    if (!easy_ || !multi_) throw Error("libcurl cannot start");
    set(CURLOPT_URL, request.url.text().c_str());
    set(CURLOPT_PROXY, "");  // Or the environment may name one, which would hide the address that is reached.
    set(CURLOPT_USERAGENT, "softvox");
    set(CURLOPT_SSL_VERIFYPEER, 1L);
    set(CURLOPT_SSL_VERIFYHOST, 2L);
    if (const char* authorities = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request.time_limit.count()));
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(request.most_bytes));
    set(CURLOPT_NOSIGNAL, 1L);
    // With this, giving up does not wait for a slow name server. An older libcurl refuses it, which does no harm.
    SOFTVOX_CURL_FUNCTION(curl_easy_setopt)(easy_.get(), CURLOPT_QUICK_EXIT, 1L);
    if (!request.etag.empty()) {
      headers_.reset(SOFTVOX_CURL_FUNCTION(curl_slist_append)(nullptr, ("If-None-Match: " + request.etag).c_str()));
      set(CURLOPT_HTTPHEADER, headers_.get());
    }
    set(CURLOPT_OPENSOCKETFUNCTION, &open_socket);
    set(CURLOPT_HEADERFUNCTION, &take_header);
    set(CURLOPT_WRITEFUNCTION, &take_body);
    for (const CURLoption option : {CURLOPT_OPENSOCKETDATA, CURLOPT_HEADERDATA, CURLOPT_WRITEDATA}) set(option, this);
  }

  TransferReply run() {
    const CURLcode result = perform();
    if (result == CURLE_FILESIZE_EXCEEDED) reply_.body.reset();
    if (result != CURLE_OK && reply_.body) throw Error("{}", phrase_for(result));
    reply_.status = static_cast<int>(info<long>(CURLINFO_RESPONSE_CODE));
    if (const char* location = info<const char*>(CURLINFO_REDIRECT_URL)) reply_.location = location;
    return std::move(reply_);
  }

 private:
  template <class Value>
  void set(CURLoption option, Value value) {
    if (SOFTVOX_CURL_FUNCTION(curl_easy_setopt)(easy_.get(), option, value) != CURLE_OK)
      throw Error("this libcurl lacks option {}, which softvox needs", static_cast<int>(option));
  }

  template <class Value>
  Value info(CURLINFO what) const {
    Value value{};
    SOFTVOX_CURL_FUNCTION(curl_easy_getinfo)(easy_.get(), what, &value);
    return value;
  }

  /// curl_easy_perform() would notice a cancellation only once a second.
  CURLcode perform() {
    SOFTVOX_CURL_FUNCTION(curl_multi_add_handle)(multi_.get(), easy_.get());
    int count = 0;
    while (!request_.is_cancelled && SOFTVOX_CURL_FUNCTION(curl_multi_perform)(multi_.get(), &count) == CURLM_OK &&
           count > 0)
      SOFTVOX_CURL_FUNCTION(curl_multi_poll)(multi_.get(), nullptr, 0, kMillisecondsBetweenCancelChecks, nullptr);
    const CURLMsg* end = SOFTVOX_CURL_FUNCTION(curl_multi_info_read)(multi_.get(), &count);
    const CURLcode result = end != nullptr ? end->data.result : CURLE_ABORTED_BY_CALLBACK;
    SOFTVOX_CURL_FUNCTION(curl_multi_remove_handle)(multi_.get(), easy_.get());
    return result;
  }

  std::string phrase_for(CURLcode result) const {
    if (header_bytes_ > kMostHeaderBytes) return "the reply's headers are too long";
    switch (result) {
      case CURLE_ABORTED_BY_CALLBACK:
        return "it was cancelled";
      case CURLE_OPERATION_TIMEDOUT:
        return "it took too long";
      case CURLE_PEER_FAILED_VERIFICATION:
        return "the site's certificate cannot be trusted";
      default:
        return SOFTVOX_CURL_FUNCTION(curl_easy_strerror)(result);
    }
  }

  /// libcurl calls this with the very address that it is about to connect to.
  static curl_socket_t open_socket(void* self, curlsocktype /*purpose*/, curl_sockaddr* peer) noexcept {
    std::array<char, NI_MAXHOST> address{};
    if (getnameinfo(&peer->addr, peer->addrlen, address.data(), address.size(), nullptr, 0, NI_NUMERICHOST) != 0 ||
        !static_cast<CurlTransfer*>(self)->request_.may_connect(address.data()))
      return CURL_SOCKET_BAD;
    return socket(peer->family, peer->socktype, peer->protocol);
  }

  // These two return 0 to end the transfer.
  static std::size_t take_header(char* data, std::size_t /*one*/, std::size_t size, void* self) noexcept {
    CurlTransfer& transfer = *static_cast<CurlTransfer*>(self);
    constexpr std::string_view kEtag = "etag:";
    const std::string_view line(data, size);
    if (same_ignoring_case(line.substr(0, kEtag.size()), kEtag))
      transfer.reply_.etag = without_blanks(line.substr(0, line.find_first_of("\r\n")).substr(kEtag.size()));
    transfer.header_bytes_ += size;
    return transfer.header_bytes_ <= kMostHeaderBytes ? size : 0;
  }

  static std::size_t take_body(char* data, std::size_t /*one*/, std::size_t size, void* self) noexcept {
    CurlTransfer& transfer = *static_cast<CurlTransfer*>(self);
    std::optional<Bytes>& body = transfer.reply_.body;
    if (!body || body->size() + size > transfer.request_.most_bytes) {
      body.reset();
      return 0;
    }
    append(*body, bytes_of({data, size}));
    return size;
  }

  const TransferRequest& request_;
  TransferReply reply_{.status = 0, .location = "", .etag = "", .body = Bytes()};
  std::size_t header_bytes_ = 0;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr,
                                                                       SOFTVOX_CURL_FUNCTION(curl_slist_free_all)};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{SOFTVOX_CURL_FUNCTION(curl_easy_init)(),
                                                            SOFTVOX_CURL_FUNCTION(curl_easy_cleanup)};
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{SOFTVOX_CURL_FUNCTION(curl_multi_init)(),
                                                               SOFTVOX_CURL_FUNCTION(curl_multi_cleanup)};
};

}  // namespace

TransferReply transfer(const TransferRequest& request) {
  static const CURLcode kStarted = SOFTVOX_CURL_FUNCTION(curl_global_init)(CURL_GLOBAL_DEFAULT);
  if (kStarted != CURLE_OK) throw Error("libcurl cannot start");
  return CurlTransfer(request).run();
}

}  // namespace softvox::net

#else

softvox::net::TransferReply softvox::net::transfer(const TransferRequest& /*request*/) {
  throw Error("this softvox was built without libcurl, as the static program is");
}

#endif
