// Scratch folders and the public sample files.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <random>
#include <string>

#include "support/catch.h"

namespace softvox::test {

/// An empty folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder() {
    do path_ = std::filesystem::temp_directory_path() / fmt::format("softvox-test-{}", std::random_device()());
    while (!std::filesystem::create_directory(path_));
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return (path_ / name).make_preferred(); }

  /// Makes the file `name`, and the folders above it, and returns its path.
  std::filesystem::path write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return *this / name;
  }

 private:
  std::filesystem::path path_;
};

/// How many files and folders it has, hidden ones too.
inline std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

inline std::string content_of(const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(in), {}};
}

/// The folder of real sample files. Where there is none, the run is reported as skipped. Give the calling test the tag
/// [samples], so that CTest runs it apart from those that need no files.
inline std::optional<std::filesystem::path> samples_folder() {
  if (const char* folder = std::getenv("SOFTVOX_SAMPLES")) return folder;
  skip("SOFTVOX_SAMPLES is not set");
  return std::nullopt;
}

}  // namespace softvox::test
