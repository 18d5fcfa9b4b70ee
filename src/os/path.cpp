#include "os/path.h"

#include <algorithm>

#include "base/text.h"

namespace softvox {

bool has_extension(const std::filesystem::path& path, std::initializer_list<const char*> extensions) {
  return std::any_of(extensions.begin(), extensions.end(),
                     [&](const char* extension) { return same_ignoring_case(path.extension().string(), extension); });
}

bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second) {
  std::error_code missing;
  return std::filesystem::equivalent(first, second, missing);
}

}  // namespace softvox
