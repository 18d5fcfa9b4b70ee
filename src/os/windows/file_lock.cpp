#include "os/file_lock.h"

#include "os/windows/descriptor.h"

namespace softvox {

// The lock is the hidden file itself, held open for writing and shared with no other writer. Windows removes the file
// when its handle is closed, however the process ends.

std::unique_ptr<FileLock> FileLock::try_lock_beside(const std::filesystem::path& file) {
  const std::filesystem::path path = path_beside(file);
  return naming_file(file, [&]() -> std::unique_ptr<FileLock> {
    auto opened = std::make_unique<Descriptor>(
        path, Descriptor::Options{.access = GENERIC_WRITE,
                                  .sharing = FILE_SHARE_READ | FILE_SHARE_DELETE,
                                  .creation = OPEN_ALWAYS,
                                  .flags = FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE});
    if (opened->is_open()) return std::make_unique<FileLock>(path, std::move(opened));
    if (GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
    throw system_failure(Access::write);
  });
}

bool FileLock::is_locked(const std::filesystem::path& file) {
  const std::filesystem::path path = path_beside(file);
  const Descriptor opened(path, {.access = GENERIC_READ, .sharing = FILE_SHARE_READ | FILE_SHARE_DELETE});
  return !opened.is_open() && GetLastError() == ERROR_SHARING_VIOLATION;
}

FileLock::FileLock(std::filesystem::path path, std::unique_ptr<Descriptor> file)
    : path_(std::move(path)), file_(std::move(file)) {}

FileLock::~FileLock() = default;

}  // namespace softvox
