#include "net/download/transfer.h"

#include <winsock2.h>
// The rest of the system's headers need that one first.
#include <shlwapi.h>
#include <winhttp.h>
#include <ws2tcpip.h>

#include <array>
#include <future>
#include <memory>
#include <stop_token>
#include <vector>

#include "base/error.h"
#include "os/detached_thread.h"
#include "os/windows/console.h"

namespace softvox::net {
namespace {

using TransferClock = std::chrono::steady_clock;
using InternetHandle = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;

std::wstring widened(std::string_view ascii) { return {ascii.begin(), ascii.end()}; }

void check_http(bool succeeded) {
  if (succeeded) return;
  switch (const DWORD code = GetLastError()) {
    case ERROR_WINHTTP_CANNOT_CONNECT:
      throw Error("the host does not answer");
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
      throw Error("the site's certificate cannot be trusted");
    case ERROR_WINHTTP_TIMEOUT:
      throw Error("it took too long");
    default:
      throw Error("the transfer failed with WinHTTP's error {}", code);
  }
}

InternetHandle checked_handle(HINTERNET handle) {
  check_http(handle != nullptr);
  return {handle, WinHttpCloseHandle};
}

std::vector<std::string> look_up(const std::string& host) {
  WSADATA version{};
  WSAStartup(MAKEWORD(2, 2), &version);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const std::string name = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
  if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) throw Error("there is no host of that name");
  std::vector<std::string> addresses;
  for (const addrinfo* entry = found; entry != nullptr; entry = entry->ai_next) {
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(entry->ai_addr, static_cast<socklen_t>(entry->ai_addrlen), text.data(), NI_MAXHOST, nullptr, 0,
                NI_NUMERICHOST);
    addresses.emplace_back(text.data());
  }
  freeaddrinfo(found);
  return addresses;
}

/// A request with nothing borrowed, for a thread that may outlive the call.
struct Fetch {
  Url url;
  std::string etag;
  std::size_t most_bytes;
  int milliseconds;
  std::string server;  ///< What to connect to: the host's name, or one of its addresses.
};

/// Empty if the reply has no such header.
std::wstring header_of(HINTERNET request, DWORD header) {
  std::array<wchar_t, 4096> text{};
  DWORD bytes = sizeof text;
  return WinHttpQueryHeaders(request, header, nullptr, text.data(), &bytes, nullptr) ? text.data() : L"";
}

std::string location_of(HINTERNET request, const Url& base) {
  const std::wstring location = header_of(request, WINHTTP_QUERY_LOCATION);
  std::array<wchar_t, 8192> whole{};
  auto size = static_cast<DWORD>(whole.size());
  if (location.empty() || UrlCombineW(widened(base.text()).c_str(), location.c_str(), whole.data(), &size, 0) != S_OK)
    return {};
  return to_utf8(whole.data());
}

std::optional<Bytes> body_of(HINTERNET request, std::size_t most_bytes, const std::stop_token& stop) {
  const std::uint64_t promised = std::wcstoull(header_of(request, WINHTTP_QUERY_CONTENT_LENGTH).c_str(), nullptr, 10);
  if (promised > most_bytes) return std::nullopt;
  Bytes body;
  std::array<std::uint8_t, 16384> part{};
  for (DWORD count = 1; count > 0 && !stop.stop_requested();) {
    check_http(WinHttpReadData(request, part.data(), sizeof part, &count));
    if (body.size() + count > most_bytes) return std::nullopt;
    body.insert(body.end(), part.begin(), part.begin() + count);
  }
  if (body.size() < promised) throw Error("the connection broke before the file's end");
  return body;
}

TransferReply fetch(const Fetch& job, const std::stop_token& stop) {
  const InternetHandle session =
      checked_handle(WinHttpOpen(L"softvox", WINHTTP_ACCESS_TYPE_NO_PROXY, nullptr, nullptr, 0));
  check_http(WinHttpSetTimeouts(session.get(), job.milliseconds, job.milliseconds, job.milliseconds, job.milliseconds));
  const InternetHandle connection =
      checked_handle(WinHttpConnect(session.get(), widened(job.server).c_str(), job.url.port, 0));
  const DWORD flags =
      WINHTTP_FLAG_ESCAPE_DISABLE | WINHTTP_FLAG_ESCAPE_DISABLE_QUERY | (job.url.is_secure ? WINHTTP_FLAG_SECURE : 0);
  const InternetHandle owned = checked_handle(
      WinHttpOpenRequest(connection.get(), L"GET", widened(job.url.target).c_str(), nullptr, nullptr, nullptr, flags));
  const HINTERNET request = owned.get();
  DWORD left_out =
      WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION | WINHTTP_DISABLE_KEEP_ALIVE;
  check_http(WinHttpSetOption(request, WINHTTP_OPTION_DISABLE_FEATURE, &left_out, sizeof left_out));
  const std::wstring headers =
      widened("Host: " + job.url.site() + (job.etag.empty() ? "" : "\r\nIf-None-Match: " + job.etag));
  check_http(WinHttpAddRequestHeaders(request, headers.c_str(), static_cast<DWORD>(headers.size()),
                                      WINHTTP_ADDREQ_FLAG_ADD | WINHTTP_ADDREQ_FLAG_REPLACE));
  check_http(WinHttpSendRequest(request, nullptr, 0, nullptr, 0, 0, 0) && WinHttpReceiveResponse(request, nullptr));
  const int status = _wtoi(header_of(request, WINHTTP_QUERY_STATUS_CODE).c_str());
  constexpr int kNotModified = 304;  // Its Content-Length is that of a body which it does not have.
  return {status, location_of(request, job.url), to_utf8(header_of(request, WINHTTP_QUERY_ETAG)),
          status == kNotModified ? Bytes() : body_of(request, job.most_bytes, stop)};
}

/// The system's calls cannot be interrupted. So they run on a thread of their own, which is left to end by itself if
/// the request is cancelled or its time is up.
template <class Work>
auto await_work(const TransferRequest& request, TransferClock::time_point deadline, Work work) {
  const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work, std::stop_token>(std::stop_token)>>(
      std::move(work));
  auto result = task->get_future();
  std::stop_source stop;
  run_detached([task, token = stop.get_token()] { (*task)(token); });
  while (result.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
    if (!request.is_cancelled && TransferClock::now() < deadline) continue;
    stop.request_stop();
    throw request.is_cancelled ? Error("it was cancelled") : Error("it took too long");
  }
  return result.get();
}

}  // namespace

// WinHTTP cannot be asked to vet an address before it connects. For HTTP it is therefore given the address in numbers.
// For HTTPS it needs the name, all of whose addresses must then be allowed. Should the name lead elsewhere a moment
// later, the certificate would not match, and no request would be sent.
TransferReply transfer(const TransferRequest& request) {
  const TransferClock::time_point deadline = TransferClock::now() + request.time_limit;
  std::vector<std::string> servers =
      await_work(request, deadline, [host = request.url.host](const std::stop_token&) { return look_up(host); });
  const std::size_t refused =
      std::erase_if(servers, [&](const std::string& address) { return !request.may_connect(address); });
  if (servers.empty() || (request.url.is_secure && refused > 0)) throw Error("its address is not allowed");
  if (request.url.is_secure) servers = {request.url.host};
  for (std::size_t index = 0;; ++index) {
    const std::string& server = servers[index];
    const bool needs_brackets = server.find(':') != std::string::npos && !server.starts_with('[');
    const Fetch job{request.url, request.etag, request.most_bytes, static_cast<int>(request.time_limit.count()),
                    needs_brackets ? '[' + server + ']' : server};
    try {
      return await_work(request, deadline, [job](const std::stop_token& stop) { return fetch(job, stop); });
    } catch (const Error&) {
      if (index + 1 == servers.size() || request.is_cancelled || TransferClock::now() >= deadline) throw;
    }
  }
}

}  // namespace softvox::net
