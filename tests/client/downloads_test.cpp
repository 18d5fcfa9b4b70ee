// Every site that is allowed here is a mock server on loopback.
#include "client/downloads/server_art.h"
#include "os/file.h"
#include "support/catch.h"
#include "support/files.h"
#include "support/web_server.h"

namespace softvox::client {
namespace {

void age_files(const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    std::filesystem::last_write_time(entry, std::filesystem::last_write_time(entry) - std::chrono::hours(1));
}

TEST_CASE("a skin's name leads to the skin server only if a player could have it") {
  CHECK(skin_url_of("Ann_1.b") == "https://cdn.classicube.net/skin/Ann_1.b.png");
  CHECK(skin_url_of("http://a.test/s.png") == "http://a.test/s.png");
  for (const char* name : {"", "../a", "a?b", "Shop keeper"}) CHECK(skin_url_of(name).empty());
}

TEST_CASE("an answer holds for one site on one server, and a damaged file of answers is never overwritten") {
  const test::ScratchFolder folder;
  const std::filesystem::path file = folder / "downloads.toml";
  Consent first(file, "One.test:25565");
  Consent second(file, "[::1]:25565");
  first.answer("a.test", true);
  second.answer("a.test", false);
  first.answer("b.test:81", false);

  Consent later(file, "one.test:25565");
  later.load();
  CHECK(later.answer_for("a.test").value());
  CHECK_FALSE(later.answer_for("b.test:81").value());
  CHECK_FALSE(later.answer_for("b.test").has_value());

  const std::string damaged = "['one.test:25565']\nc.test = true\n";
  write_file(file, damaged);
  CHECK(test::contains(test::error_of([&] { later.answer("c.test", true); }), "downloads.toml: line 1"));
  CHECK(later.answer_for("c.test").value());
  CHECK(text_of(read_file(file, 100)) == damaged);
}

TEST_CASE("a full cache drops its oldest copies, and no file that is not its own") {
  const test::ScratchFolder folder;
  write_file(folder / "cache/notes.txt", "mine");
  const DownloadCache cache(folder / "cache", 250'000);
  for (const char* url : {"a", "b", "c"}) {
    age_files(folder / "cache");
    cache.store(url, "", Bytes(100'000, '\n'));
  }
  CHECK_FALSE(cache.find("a"));
  CHECK(cache.find("b").value().file.size() == 100'000);
  cache.clear();
  CHECK_FALSE(cache.find("c"));
  CHECK(std::filesystem::exists(folder / "cache/notes.txt"));
}

TEST_CASE("a copy is used while it is fresh, unchanged, or all that there is") {
  const test::ScratchFolder folder;
  test::WebServer web;
  Downloader downloader(DownloadCache(folder / "cache"), net::AddressScope::this_machine);
  const std::atomic<bool> is_cancelled = false;
  const auto get_when_site_says = [&](int status, std::string_view body = "") {
    const net::Url url = net::parse_url(web.serve("/f", test::WebServer::reply(status, body, "ETag: \"e\"\r\n")));
    std::string text = "missing";
    downloader.get(url, {kMebibyte, std::chrono::seconds(20)}, is_cancelled, [&](ByteSpan file) {
      if (text_of(file) == "bad") throw Error("unusable");
      text = text_of(file);
    });
    return text;
  };
  CHECK_THROWS(get_when_site_says(200, "bad"));
  CHECK(get_when_site_says(200, "first") == "first");
  CHECK(get_when_site_says(200, "second") == "first");
  age_files(folder / "cache");
  CHECK(get_when_site_says(304) == "first");
  CHECK(get_when_site_says(200, "second") == "first");
  age_files(folder / "cache");
  CHECK(get_when_site_says(500) == "first");
  CHECK(get_when_site_says(200, "second") == "second");
  age_files(folder / "cache");
  CHECK(get_when_site_says(404) == "missing");
  CHECK_THROWS(get_when_site_says(500));
}

TEST_CASE("a visit's downloads end when their allowance is spent") {
  const test::ScratchFolder folder;
  test::WebServer web;
  const net::Url url = net::parse_url(web.serve("/f", test::WebServer::reply(500)));
  Downloader downloader(DownloadCache(folder / "cache"), net::AddressScope::this_machine);
  const std::atomic<bool> is_cancelled = false;
  for (const char* cause : {"status 500", "status 500", "too many downloads"}) {
    const DownloadLimits limits{500 * kMebibyte, std::chrono::seconds(20)};
    CHECK(test::contains(test::error_of([&] { downloader.get(url, limits, is_cancelled, {}); }), cause));
  }
}

TEST_CASE("allowing a site does not let a public server reach this machine") {
  const test::ScratchFolder folder;
  test::WebServer web;
  std::string failure;
  ServerArt art(Consent(folder / "downloads.toml", "one.test:25565"), DownloadCache(folder / "cache"),
                net::AddressScope::internet, [&](const std::string& message) { failure = message; });
  art.answer(web.site(), true);
  const std::string url = web.serve("/pack.zip", test::WebServer::reply(404));
  for (int tries = 0; tries < 10'000 && failure.empty(); ++tries) {
    art.update(url, {});
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  CHECK(test::contains(failure, "private address"));
  CHECK(web.requests().empty());
}

}  // namespace
}  // namespace softvox::client
