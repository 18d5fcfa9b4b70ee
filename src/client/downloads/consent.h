#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace softvox::client {

/// The player's answers on one server: for each web site, whether the game may download from it.
///
/// They are kept in a TOML file that has a table for each server, with true or false for each site.
class Consent {
 public:
  /// It has no answers until load(). `server` is a host and a port.
  Consent(std::filesystem::path file, const std::string& server);

  /// Throws an Error that names the file if that exists and cannot be read.
  void load();

  std::optional<bool> answer_for(const std::string& site) const;

  /// Stores the answer, beside those that other games have stored meanwhile. If that fails, it throws an Error and
  /// leaves the file as it was, but the answer holds for as long as this object lives.
  void answer(const std::string& site, bool is_allowed);

 private:
  std::filesystem::path file_;
  std::string server_;
  std::map<std::string, bool> answers_;
};

}  // namespace softvox::client
