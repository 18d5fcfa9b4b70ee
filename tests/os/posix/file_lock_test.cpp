#include "os/file_lock.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "support/files.h"

namespace {
int flock_error = 0;
}

/// Takes the place of the C library's function, so that a test can be on a file system that has no locks.
extern "C" int lock_or_fail(int descriptor, int operation) asm("flock");
extern "C" int lock_or_fail(int descriptor, int operation) {
  if (flock_error == 0) return static_cast<int>(syscall(SYS_flock, descriptor, operation));
  errno = flock_error;
  return -1;
}

namespace softvox::test {

TEST_CASE("A lock keeps others out until its holder ends, with or without flock") {
  flock_error = GENERATE(ENOLCK, EOPNOTSUPP, 0);
  const ScratchFolder folder;
  const std::filesystem::path save = folder / "save.cw";

  const pid_t child = fork();
  if (child == 0) {
    const std::unique_ptr<FileLock> held = FileLock::try_lock_beside(save);
    _exit(held ? 0 : 1);  // As if it were killed: no destructor runs.
  }
  int status = 1;
  waitpid(child, &status, 0);
  REQUIRE(status == 0);
  REQUIRE(std::filesystem::exists(FileLock::path_beside(save)));
  CHECK_FALSE(FileLock::is_locked(save));

  std::unique_ptr<FileLock> lock = FileLock::try_lock_beside(save);
  CHECK(lock);
  CHECK(FileLock::is_locked(save));
  CHECK_FALSE(FileLock::try_lock_beside(save));
  CHECK(FileLock::try_lock_beside(folder / "other.cw"));
  lock.reset();
  CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace softvox::test
