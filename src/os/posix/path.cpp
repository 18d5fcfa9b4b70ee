#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/path.h"

namespace softvox {
namespace {

FileIdentity identity_in(const struct stat& status) {
  return {static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

bool leads_to(int descriptor, const FileIdentity& identity) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && identity_in(status) == identity;
}

/// A loop of links is left unresolved once `links_left` runs out. The system refuses it when it is opened.
std::filesystem::path follow_path(std::filesystem::path place, const std::filesystem::path& path, int& links_left) {
  for (const std::filesystem::path& part : path) {
    if (part.empty() || part == ".") continue;
    if (part == "..") {
      place = place.parent_path();
      continue;
    }
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(place / part, not_a_link);
    place = not_a_link || --links_left < 0 ? place / part : follow_path(place, target, links_left);
  }
  return place;
}

}  // namespace

std::filesystem::path real_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  int links_left = 40;  // As many as Linux follows.
  return follow_path(base, path, links_left);
}

FileStatus status_of(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
  const FileType type = S_ISREG(status.st_mode)   ? FileType::regular
                        : S_ISDIR(status.st_mode) ? FileType::folder
                                                  : FileType::stream;
  const FileIdentity identity = identity_in(status);
  return {type, identity, status.st_size, leads_to(STDOUT_FILENO, identity) || leads_to(STDERR_FILENO, identity)};
}

std::filesystem::path absolute_path(const std::filesystem::path& path) { return std::filesystem::absolute(path); }

bool matches_pattern(const std::string& name, const std::string& pattern) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace softvox
