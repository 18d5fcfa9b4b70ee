#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "os/buffer.h"

namespace softvox {

class Descriptor;

/// A regular file, a pipe or a device that is read from its start, a part at a time. Errors do not name the file.
class InputFile {
 public:
  /// A missing file is an Error, unless `may_be_missing`.
  explicit InputFile(const std::filesystem::path& path, bool may_be_missing = false);
  ~InputFile();

  /// If it does not, it cannot be read.
  bool exists() const { return file_ != nullptr; }

  /// The size of a regular file when it was opened, and 0 for anything else.
  std::size_t expected_size() const { return expected_size_; }

  /// Appends the next `count` bytes to `content`. Returns false if the file ended first, and appends what there was.
  /// Memory follows the bytes that arrive, so `count` may be huge.
  bool read_more(Buffer& content, std::size_t count);

 private:
  /// Waits for at least one byte, and returns how many it read. Returns 0 at the end of the file.
  std::size_t read_some(std::span<std::uint8_t> room);

  std::unique_ptr<Descriptor> file_;
  std::size_t expected_size_ = 0;
  std::size_t position_ = 0;
};

/// The first `count` bytes of a file that another process may be removing or replacing, or none if it is not there.
/// Unlike a std::ifstream on Windows, it does not keep that process from removing it. An Error starts with the path.
std::optional<Buffer> read_if_present(const std::filesystem::path& path, std::size_t count);

}  // namespace softvox
