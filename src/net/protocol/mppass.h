#pragma once

#include <string>
#include <utility>

namespace softvox::net {

/// The secret with which a player logs in to one server. It has a type of its own so that it cannot be printed by
/// accident: to find every place where it is used, search for reveal().
class Mppass {
 public:
  Mppass() = default;
  explicit Mppass(std::string text) : text_(std::move(text)) {}

  bool empty() const { return text_.empty(); }
  const std::string& reveal() const { return text_; }

  bool operator==(const Mppass&) const = default;

 private:
  std::string text_;
};

}  // namespace softvox::net
