#include "client/downloads/consent.h"

#include <sstream>

#include "base/text.h"
#include "encoding/toml.h"
#include "os/file.h"

namespace softvox::client {
namespace {

constexpr std::size_t kMostConsentBytes = 4 * kMebibyte;

toml::table read_all_answers(const std::filesystem::path& file) {
  if (status_of(file).type == FileType::missing) return {};
  const Buffer text = read_file(file, kMostConsentBytes);
  return naming_file(file, [&] {
    toml::table servers = parse_toml(text_of(text));
    for (const auto& server : servers) {
      const toml::table* sites = server.second.as_table();
      if (sites == nullptr || (!sites->empty() && !sites->is_homogeneous<bool>())) {
        throw error_at(line_of(server.second.source()), "{} must be a table of sites in quotes, each true or false",
                       in_quotes(server.first.str()));
      }
    }
    return servers;
  });
}

}  // namespace

Consent::Consent(std::filesystem::path file, const std::string& server)
    : file_(std::move(file)), server_(in_lower_case(server)) {}

void Consent::load() {
  const toml::table servers = read_all_answers(file_);
  if (const toml::table* sites = servers[server_].as_table())
    for (const auto& site : *sites) answers_[std::string(site.first.str())] = site.second.value_or(false);
}

std::optional<bool> Consent::answer_for(const std::string& site) const {
  const auto found = answers_.find(site);
  return found == answers_.end() ? std::nullopt : std::optional(found->second);
}

void Consent::answer(const std::string& site, bool is_allowed) {
  answers_[site] = is_allowed;
  toml::table servers = read_all_answers(file_);
  servers.insert(server_, toml::table());  // Unless it is there already.
  servers[server_].as_table()->insert_or_assign(site, is_allowed);
  std::ostringstream text;
  text << servers << '\n';
  write_file(file_, text.str(), Durability::synced);
}

}  // namespace softvox::client
