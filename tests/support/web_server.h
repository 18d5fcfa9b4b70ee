// A web server on loopback, which answers with whatever bytes a test has given it.
#pragma once

#include <atomic>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "base/error.h"
#include "net/transport/tcp.h"

namespace softvox::test {

class WebServer {
 public:
  /// `address` must be one of loopback.
  explicit WebServer(const std::string& address = "127.0.0.1") : listener_(address, 0), thread_([this] { run(); }) {}
  ~WebServer() {
    is_stopping_ = true;
    thread_.join();
  }

  static std::string reply(int status, std::string_view body = "", std::string_view headers = "") {
    return fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\n{}\r\n{}", status, body.size(), headers, body);
  }
  static std::string redirect(std::string_view to) { return reply(302, "", fmt::format("Location: {}\r\n", to)); }

  /// Returns the URL. A path that has no reply is never answered.
  std::string serve(const std::string& path, std::string whole_reply) {
    const std::scoped_lock lock(mutex_);
    replies_[path] = std::move(whole_reply);
    return url(path);
  }

  std::uint16_t port() const { return listener_.endpoint().port; }
  std::string site() const { return fmt::format("{}:{}", listener_.endpoint().address, port()); }
  std::string url(std::string_view path) const { return fmt::format("http://{}{}", site(), path); }

  /// Every request so far, with its headers.
  std::vector<std::string> requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
  }

 private:
  struct Visitor {
    net::Connection connection;
    Bytes received{};
    Bytes unsent{};
    bool has_asked = false;
    bool has_reply = false;
  };

  void run() {
    std::list<Visitor> visitors;
    for (; !is_stopping_; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
      if (std::optional<net::Connection> connection = listener_.accept()) visitors.push_back({std::move(*connection)});
      for (Visitor& visitor : visitors) attend(visitor);
      visitors.remove_if([](Visitor& visitor) { return visitor.connection.state() == net::Connection::State::closed; });
    }
  }

  void attend(Visitor& visitor) {
    visitor.connection.receive(visitor.received, kMebibyte);
    const std::string_view request = text_of(visitor.received);
    if (!visitor.has_asked && request.ends_with("\r\n\r\n")) {
      const std::scoped_lock lock(mutex_);
      requests_.emplace_back(request);
      const std::size_t path_start = request.find(' ') + 1;
      const auto found = replies_.find(std::string(request.substr(path_start, request.find(" HTTP/") - path_start)));
      visitor.has_asked = true;
      visitor.has_reply = found != replies_.end();
      if (visitor.has_reply) append(visitor.unsent, bytes_of(found->second));
    }
    visitor.connection.send(visitor.unsent);
    if (visitor.has_reply && visitor.unsent.empty()) visitor.connection.finish_sending();
  }

  net::Listener listener_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> replies_;
  std::vector<std::string> requests_;
  std::atomic<bool> is_stopping_ = false;
  std::thread thread_;
};

}  // namespace softvox::test
