#include "os/input_file.h"

#include <sys/stat.h>

#include <algorithm>

#include "os/posix/descriptor.h"

namespace softvox {

InputFile::InputFile(const std::filesystem::path& path, bool may_be_missing)
    : file_(std::make_unique<Descriptor>(path, O_RDONLY)) {
  if (may_be_missing && !file_->is_open() && errno == ENOENT) {
    file_.reset();
    return;
  }
  struct stat status {};
  if (!file_->is_open() || fstat(file_->number(), &status) != 0) throw access_failure(Access::read);
  if (S_ISREG(status.st_mode)) expected_size_ = status.st_size;
}

InputFile::~InputFile() = default;

std::size_t InputFile::read_some(std::span<std::uint8_t> room) {
  constexpr std::size_t kLargestRead = 1024 * kMebibyte;  // macOS refuses 2 GiB at once.
  for (;;) {
    const ssize_t received = read(file_->number(), room.data(), std::min(room.size(), kLargestRead));
    if (received >= 0) return received;
    if (errno != EINTR) throw access_failure(Access::read);
  }
}

}  // namespace softvox
