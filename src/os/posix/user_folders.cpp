#include "os/user_folders.h"

#include <cstdlib>

#include "base/error.h"
#include "os/path.h"

namespace softvox {
namespace {

std::filesystem::path user_folder(const char* variable, const char* under_home) {
  // The XDG specification has empty and relative values ignored.
  if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/')
    return std::filesystem::path(folder) / "softvox";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return std::filesystem::absolute(home) / under_home / "softvox";
  throw Error("there is no folder for settings and saves, since neither HOME nor {} is set; set one of them", variable);
}

}  // namespace

std::filesystem::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path cache_folder() {
  try {
    return user_folder("XDG_CACHE_HOME", ".cache");
  } catch (const Error&) {
    return data_folder() / "cache";
  }
}

std::filesystem::path downloads_folder() {
  const char* const variable = std::getenv("HOME");
  const std::filesystem::path home = variable != nullptr && *variable == '/' ? variable : "/";
  return status_of(home / "Downloads").type == FileType::folder ? home / "Downloads" : home;
}

}  // namespace softvox
