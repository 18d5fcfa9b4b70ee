// What reading and writing files share on POSIX systems.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <utility>

#include "os/access_failure.h"

namespace softvox {

/// Owns a file descriptor.
class Descriptor {
 public:
  static constexpr mode_t kUsualMode = 0666;

  /// If opening fails, is_open() is false and errno says why. A new file gets as much of `mode` as the umask allows.
  Descriptor(const std::filesystem::path& path, int flags, mode_t mode = kUsualMode)
      : number_(open(path.c_str(), flags | O_CLOEXEC, mode)) {}
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  /// Returns whether it succeeded. Network file systems report a full disk only here.
  bool close() { return is_open() && ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

}  // namespace softvox
