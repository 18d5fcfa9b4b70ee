#include "os/file_lock.h"

#include <fmt/format.h>

namespace softvox {

std::filesystem::path FileLock::path_beside(const std::filesystem::path& file) {
  return file.parent_path() / fmt::format(".{}.lock", file.filename().string());
}

}  // namespace softvox
