#include "os/file_lock.h"

#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <csignal>
#include <fstream>
#include <optional>

#include "os/posix/descriptor.h"

namespace softvox {
namespace {

struct LockHolder {
  pid_t process = 0;
  std::string machine;

  bool operator==(const LockHolder&) const = default;
};

LockHolder this_process() {
  utsname system{};
  uname(&system);
  return {getpid(), system.nodename};
}

/// Without flock(), each process that wants a lock appends a line to its file. The first that still runs holds it.
std::optional<LockHolder> listed_holder(const std::filesystem::path& path) {
  std::ifstream list(path);
  for (LockHolder holder; list >> holder.process && list.ignore() && std::getline(list, holder.machine);)
    if (holder.machine != this_process().machine || kill(holder.process, 0) == 0 || errno == EPERM) return holder;
  return std::nullopt;
}

bool try_lock_by_list(const std::filesystem::path& path, const Descriptor& file) {
  if (listed_holder(path)) return false;
  const LockHolder self = this_process();
  const std::string line = fmt::format("{} {}\n", self.process, self.machine);
  if (write(file.number(), line.data(), line.size()) != std::ssize(line)) throw access_failure(Access::write);
  return listed_holder(path).value_or(self) == self;
}

bool still_names(const std::filesystem::path& path, const Descriptor& file) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(file.number(), &opened) == 0 && named.st_ino == opened.st_ino;
}

}  // namespace

std::unique_ptr<FileLock> FileLock::try_lock_beside(const std::filesystem::path& file) {
  const std::filesystem::path path = path_beside(file);
  return naming_file(file, [&]() -> std::unique_ptr<FileLock> {
    for (;;) {
      auto opened = std::make_unique<Descriptor>(path, O_RDWR | O_CREAT | O_APPEND);
      if (!opened->is_open()) throw access_failure(Access::write);
      if (flock(opened->number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK || !try_lock_by_list(path, *opened)) return nullptr;
      } else if (!still_names(path, *opened)) {
        continue;  // The last holder removed the file between our opening and locking it.
      }
      return std::make_unique<FileLock>(path, std::move(opened));
    }
  });
}

bool FileLock::is_locked(const std::filesystem::path& file) {
  const std::filesystem::path path = path_beside(file);
  const Descriptor opened(path, O_RDONLY | O_NONBLOCK);
  if (!opened.is_open() || flock(opened.number(), LOCK_SH | LOCK_NB) == 0) return false;
  return errno == EWOULDBLOCK || listed_holder(path);
}

FileLock::FileLock(std::filesystem::path path, std::unique_ptr<Descriptor> file)
    : path_(std::move(path)), file_(std::move(file)) {}

FileLock::~FileLock() { unlink(path_.c_str()); }

}  // namespace softvox
