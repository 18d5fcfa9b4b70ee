#include "net/download/url.h"

#include <charconv>

#include "base/error.h"
#include "base/text.h"

namespace softvox::net {
namespace {

constexpr std::size_t kLongestUrl = 4096;
constexpr std::size_t kLongestHost = 253;

std::uint16_t usual_port(bool is_secure) { return is_secure ? 443 : 80; }

bool is_plain_host(std::string_view host) {
  if (host.empty() || host.size() > kLongestHost) return false;
  if (host.starts_with('[') && host.ends_with(']'))
    return host.size() > 2 && host.find_first_not_of("0123456789abcdef:.", 1) == host.size() - 1;
  return host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

std::string escaped_target(std::string_view text) {
  std::string target = text.starts_with('/') ? "" : "/";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte > ' ' && byte <= '~' && letter != '\\')
      target += letter;
    else
      target += fmt::format("%{:02X}", byte);
  }
  return target;
}

}  // namespace

std::string Url::site() const { return port == usual_port(is_secure) ? host : fmt::format("{}:{}", host, port); }

std::string Url::text() const { return fmt::format("{}://{}{}", is_secure ? "https" : "http", site(), target); }

Url parse_url(std::string_view text) {
  constexpr std::string_view kAfterScheme = "://";
  const std::size_t scheme_end = text.find(kAfterScheme);
  const std::string scheme = in_lower_case(text.substr(0, scheme_end));
  if (scheme_end == std::string_view::npos || (scheme != "http" && scheme != "https"))
    throw Error("{} is not an HTTP or HTTPS address", in_quotes(text));
  if (text.size() > kLongestUrl) throw Error("the address is longer than {} bytes", kLongestUrl);

  std::string_view rest = text.substr(scheme_end + kAfterScheme.size());
  rest = rest.substr(0, rest.find('#'));
  const std::string_view site = rest.substr(0, rest.find_first_of("/?"));
  const std::size_t colon = site.ends_with(']') ? std::string_view::npos : site.rfind(':');

  const bool is_secure = scheme == "https";
  Url url{is_secure, in_lower_case(site.substr(0, colon)), usual_port(is_secure),
          escaped_target(rest.substr(site.size()))};
  if (!is_plain_host(url.host)) throw Error("{} is not a plain host name or address", in_quotes(site));
  if (colon != std::string_view::npos) {
    const char* end = site.data() + site.size();
    const std::from_chars_result read = std::from_chars(site.data() + colon + 1, end, url.port);
    if (read.ec != std::errc() || read.ptr != end || url.port == 0)
      throw Error("{} has no valid port", in_quotes(site));
  }
  return url;
}

}  // namespace softvox::net
