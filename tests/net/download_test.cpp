// Every URL that is fetched here leads to a mock server on loopback. Other addresses meet only the pure functions.
#include "net/download/fetch.h"
#include "support/catch.h"
#include "support/web_server.h"

namespace softvox::net {
namespace {

using test::WebServer;

const std::atomic<bool> kNeverCancelled = false;

FetchRequest request_for(const std::string& url, AddressScope source = AddressScope::this_machine) {
  return {parse_url(url), source, 1000, std::chrono::seconds(20), kNeverCancelled};
}

std::string fetch_refusal(const FetchRequest& request) {
  return test::error_of([&] { fetch(request); });
}

TEST_CASE("An address has the scope of its range, in each of its forms") {
  using enum AddressScope;
  const std::map<AddressScope, std::vector<std::string>> addresses{
      {this_machine, {"127.0.0.1", "127.255.255.254", "::1", "::ffff:127.0.0.1", "::ffff:7f00:1"}},
      {private_network,
       {"10.0.0.0", "172.16.0.0", "172.31.255.255", "192.168.1.1", "100.64.0.0", "100.127.255.255", "198.19.0.1",
        "fc00::1", "fdff::1", "::ffff:10.1.2.3"}},
      {special,
       {"0.0.0.0",
        "::",
        "::ffff:0.0.0.0",
        "169.254.169.254",
        "::ffff:169.254.169.254",
        "fe80::1",
        "fe80::1%1",
        "fec0::1",
        "192.0.0.192",
        "224.0.0.1",
        "255.255.255.255",
        "ff02::1",
        "::127.0.0.1",
        "64:ff9b::127.0.0.1",
        "64:ff9b::10.0.0.1",
        "64:ff9b:1::1",
        "2002:c0a8:101::1",
        "2001:0:1::1",
        "",
        "localhost"}},
      {internet,
       {"9.255.255.255", "11.0.0.0", "126.255.255.255", "128.0.0.0", "172.15.255.255", "172.32.0.0", "100.63.255.255",
        "100.128.0.0", "223.255.255.255", "2001:db8::1", "::ffff:203.0.113.1", "64:ff9b::203.0.113.1",
        "2002:cb00:7101::1"}}};
  for (const auto& entry : addresses)
    for (const std::string& address : entry.second) {
      INFO(address);
      CHECK(scope_of(address) == entry.first);
    }
}

TEST_CASE("Nobody may name a place that is more private than their own") {
  using enum AddressScope;
  std::string table;
  for (const AddressScope source : {special, internet, private_network, this_machine}) {
    for (const AddressScope target : {special, internet, private_network, this_machine})
      table += may_send_to(source, target) ? 'y' : '-';
    table += ' ';
  }
  CHECK(table == "-y-- -y-- -yy- -yyy ");
}

TEST_CASE("A URL is made plain, or refused if its host could be misread") {
  CHECK(parse_url("HTTP://Example.TEST:80").text() == "http://example.test/");
  CHECK(parse_url("https://a.test:8443/my päck.zip?dl=1#top").text() == "https://a.test:8443/my%20p%C3%A4ck.zip?dl=1");
  CHECK(parse_url("http://a.test?x=\r\n").text() == "http://a.test/?x=%0D%0A");
  CHECK(parse_url("http://[::1]/a").site() == "[::1]");
  CHECK(parse_url("http://[::1]:81/a").port == 81);
  for (const char* text : {"", "a.test/x", "ftp://a.test/x", "file:///x", "http://", "http://a.test@b.test/",
                           "http://a:b@c.test/", "http://a.test\\@b.test/", "http://%61.test/", "http://a.test:0/",
                           "http://a.test:65536/", "http://a.test:/", "http://[::1/", "http://\xD0\xB0.test/"}) {
    INFO(text);
    CHECK_THROWS_AS(parse_url(text), Error);
  }
}

TEST_CASE("A fetch follows redirects, and tells a new file from an unchanged or a missing one") {
  WebServer web;
  const std::string file(1000, 'x');
  web.serve("/a/file", WebServer::reply(200, file, "ETag: \"v1\"\r\n"));
  web.serve("/a/moved", WebServer::redirect("file"));
  FetchRequest request = request_for(web.serve("/start", WebServer::redirect(web.url("/a/moved"))));
  const Fetched fetched = fetch(request);
  CHECK(text_of(fetched.file) == file);
  CHECK(fetched.etag == "\"v1\"");

  request.etag = fetched.etag;
  web.serve("/a/file", WebServer::reply(304));
  CHECK(fetch(request).outcome == Fetched::Outcome::unchanged);
  CHECK(test::contains(web.requests().back(), "If-None-Match: \"v1\""));
  web.serve("/a/file", WebServer::reply(404, file + file));
  CHECK(fetch(request).outcome == Fetched::Outcome::missing);
}

TEST_CASE("A bad reply is refused with its cause") {
  const std::string too_long(1001, 'x');
  const auto [reply, cause] = GENERATE_COPY(table<std::string, std::string>({
      {WebServer::reply(200, too_long), "over the limit"},
      {"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + too_long, "over the limit"},
      {"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\ncut", ""},
      {WebServer::reply(500), "status 500"},
      {WebServer::reply(304), "status 304"},
      {WebServer::redirect("/file"), "more than 5 times"},
      {WebServer::redirect("file:///no-such-file"), "not an HTTP"},
  }));
  INFO(reply.substr(0, 60));
  WebServer web;
  const std::string refusal = fetch_refusal(request_for(web.serve("/file", reply)));
  CHECK_FALSE(refusal.empty());
  CHECK(test::contains(refusal, cause));
}

TEST_CASE("A fetch from a silent site ends at its time limit, or when it is cancelled") {
  const WebServer web;
  FetchRequest hurried = request_for(web.url("/silent"));
  hurried.time_limit = std::chrono::milliseconds(30);
  CHECK(test::contains(fetch_refusal(hurried), "too long"));

  const WebServer other;
  std::atomic<bool> is_cancelled = false;
  const std::jthread canceller([&](const std::stop_token& stop) {
    while (other.requests().empty() && !stop.stop_requested()) std::this_thread::yield();
    is_cancelled = true;
  });
  CHECK(test::contains(fetch_refusal({parse_url(other.url("/silent")), AddressScope::this_machine, 1000,
                                      std::chrono::seconds(20), is_cancelled}),
                       "cancelled"));
}

TEST_CASE("A public server cannot name this machine, however it spells that") {
  WebServer web;
  web.serve("/file", WebServer::reply(200));
  const std::string host = GENERATE("127.0.0.1", "localhost");
  const AddressScope source = GENERATE(AddressScope::internet, AddressScope::private_network);
  const std::string url = fmt::format("http://{}:{}/file", host, web.port());
  CHECK(test::contains(fetch_refusal(request_for(url, source)), "private address"));
  CHECK(web.requests().empty());
}

TEST_CASE("A public site cannot redirect to this machine, even for a server that could name it") {
  WebServer local;
  WebServer site("127.0.0.2");
  const std::string local_url = local.serve("/file", WebServer::reply(200, "mine"));
  FetchRequest request = request_for(site.serve("/file", WebServer::redirect(local_url)));
  request.judge = [](const std::string& address) {
    return address == "127.0.0.2" ? AddressScope::internet : scope_of(address);
  };
  CHECK(test::contains(fetch_refusal(request), "private address 127.0.0.1"));
  CHECK(site.requests().size() == 1);
  CHECK(local.requests().empty());

  request.judge = scope_of;
  CHECK(text_of(fetch(request).file) == "mine");
}

}  // namespace
}  // namespace softvox::net
